"""A one-file project, configured by the very files that docs/editors.md tells users to paste."""

import json
import os
import re
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NDMIGRATE_BUILD", ROOT / "build"))

DOUBLED_OFFSET = """\
#include <array/NDArray.h>

float first(sd::NDArray& x) { return x.bufferAsT<float>()[x.offset() + 1]; }
"""

ARRAY_IN_PIECES = """\
#include <array/NDArray.h>
#include <array/OpaqueNDArray.h>
#include <helpers/shape.h>

static float last(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  float* values = static_cast<float*>(data) + offset;
  return values[shape::length(shapeInfo) - 1];
}

float lastOf(sd::NDArray& x) { return last(x.dataBuffer()->primary(), x.shapeInfo(), x.offset()); }
"""

# Only Clang's resource folder has the second header, whatever the C library provides.
NEEDS_RESOURCE_HEADERS = """\
#include <stddef.h>
#include <__stddef_size_t.h>

size_t* nothing() { return 0; }
"""


def documented_file(name):
    page = (ROOT / "docs/editors.md").read_text()
    return re.search(rf"```yaml\n# {re.escape(name)}\n(.*?)```", page, re.DOTALL)[1]


def make_project(test, text):
    """Writes a project that lasts as long as the test, and returns its source file."""
    folder = tempfile.TemporaryDirectory(prefix="editor test ")
    test.addCleanup(folder.cleanup)
    root = Path(folder.name).resolve()
    source = root / "main.cpp"
    source.write_text(text)
    arguments = ["c++", "-std=c++17", f"-I{ROOT / 'lib-ndarray/include'}", "-c", source.name]
    command = {"directory": str(root), "file": source.name, "arguments": arguments}
    (root / "compile_commands.json").write_text(json.dumps([command]))
    for name in (".clangd", ".clang-tidy"):
        (root / name).write_text(documented_file(name))
    return source
