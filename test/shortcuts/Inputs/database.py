"""Writes build/compile_commands.json for the .cpp files in the current folder, with the given flags.

It adds enough empty units for the shortcuts to apply. A source's "// FLAGS: ..." line adds flags for it alone.
"""

import json
import os
import shlex
import sys
from pathlib import Path

FILLERS = 33

here = Path.cwd()
for folder in ("build", "fillers"):
    Path(folder).mkdir(exist_ok=True)
Path(".ndmigrate.yaml").touch()
for number in range(FILLERS):
    Path(f"fillers/{number}.cpp").write_text(f"int filler{number};\n")

entries = []
for source in [*sorted(here.glob("*.cpp")), *sorted(here.glob("fillers/*.cpp"))]:
    own = [line.split(":", 1)[1] for line in source.read_text().splitlines() if line.startswith("// FLAGS:")]
    flags = [*sys.argv[1:], *shlex.split(" ".join([os.environ["CASE_CXXFLAGS"], *own]))]
    entries.append({"directory": str(here), "file": str(source), "arguments": ["c++", *flags, "-c", str(source)]})
Path("build/compile_commands.json").write_text(json.dumps(entries))
