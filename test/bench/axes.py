"""Projects that grow along one axis each, as texts by path."""

from collections.abc import Callable
from typing import NamedTuple

Files = dict[str, str]

LIBRARY = """#pragma once
namespace sd {
using LongType = long long;
struct DataBuffer { void* primary(); };
class NDArray {
 public:
  void* buffer();
  template <typename T> T* bufferAsT();
  DataBuffer* dataBuffer();
  LongType offset() const;
  const LongType* shapeInfo() const;
};
}
namespace shape { sd::LongType length(const sd::LongType* shapeInfo); }
"""
INCLUDE = "#include <array/NDArray.h>\n"


def head(number: int) -> str:
    return f"void clear{number}(void* data, const sd::LongType* shapeInfo, sd::LongType offset)"


def definition(number: int) -> str:
    return f"{head(number)} {{\n  static_cast<float*>(data)[offset + shape::length(shapeInfo) - 1] = 0;\n}}\n\n"


def call(number: int) -> str:
    return f"  clear{number}(x.dataBuffer()->primary(), x.shapeInfo(), x.offset());\n"


def caller(number: int) -> str:
    return f"void user{number}(sd::NDArray& x) {{\n{call(number)}}}\n\n"


def functions(size: int) -> Files:
    text = "".join(definition(each) + caller(each) for each in range(size))
    return {"all.cpp": f"{INCLUDE}\nnamespace app {{\n\n{text}}}\n"}


def formatted(size: int) -> Files:
    text = "".join(f"{definition(each)}int kept{each};\n\n" for each in range(size))
    return {"all.cpp": f"{INCLUDE}\nnamespace app {{\n\n{text}}}\n", ".clang-format": "BasedOnStyle: LLVM\n"}


def callers(size: int) -> Files:
    text = "".join(f"void user{each}(sd::NDArray& x) {{\n{call(0)}}}\n\n" for each in range(size))
    return {"all.cpp": INCLUDE + definition(0) + text}


def calls(size: int) -> Files:
    return {"all.cpp": f"{INCLUDE}{definition(0)}void user(sd::NDArray& x) {{\n{call(0) * size}}}\n"}


def headers(size: int) -> Files:
    files = {f"part{each}.h": f"#pragma once\n{INCLUDE}{head(each)};\n" for each in range(size)}
    return files | {f"part{n}.cpp": f'#include "part{n}.h"\n{definition(n)}{caller(n)}' for n in range(size)}


def chain(size: int) -> Files:
    links = "".join(f"{head(each + 1)} {{ clear{each}(data, shapeInfo, offset); }}\n" for each in range(size))
    return {"all.cpp": INCLUDE + definition(0) + links + caller(size)}


def helpers(size: int) -> Files:
    text = "long level0(sd::NDArray&) { return 0; }\n"
    for level in range(4):
        text += f"long level{level + 1}(sd::NDArray& x) {{ return {' + '.join([f'level{level}(x)'] * size)}; }}\n"
    return {"all.cpp": INCLUDE + text}


class Axis(NamedTuple):
    files: Callable[[int], Files]
    command: str
    size: int


AXES = {
    "functions": Axis(functions, "migrate", 200),
    "formatted": Axis(formatted, "migrate", 200),
    "callers": Axis(callers, "migrate", 200),
    "calls": Axis(calls, "migrate", 50),
    "headers": Axis(headers, "migrate", 100),
    "chain": Axis(chain, "check", 100),
    "migrated-chain": Axis(chain, "migrate", 100),
    "helpers": Axis(helpers, "check", 5),
}
