"""usage: layout.py ROOT

Prints each way in which the sources break the table of folders in docs/architecture.md, and then exits with 1.
"""

import collections
import re
import sys
from pathlib import Path

MOST_FILES = 45

root = Path(sys.argv[1])
order = re.findall(r"^\| `((?:checkers|rewriters|tools)/[\w/]+)` \|", (root / "docs/architecture.md").read_text(), re.M)
files = [
    path for top in ("checkers", "rewriters", "tools") for path in sorted((root / top).rglob("*")) if path.is_file()
]
faults = []

for folder, count in collections.Counter(path.parent for path in files).items():
    if count > MOST_FILES:
        faults.append(f"{folder.relative_to(root)} has {count} files")

uses = set()
homes = {}
for path in files:
    name = path.relative_to(root)
    # The stand-in for CUDA's headers is data.
    if path.suffix not in (".h", ".cpp") or path.parent.name == "cuda":
        continue
    if str(name.parent) not in order:
        faults.append(f"{name} is in a folder that the table lacks")
        continue
    text = path.read_text()
    for included in map(Path, re.findall(r'^#include "((?:checkers|rewriters|tools)/.*\.h)"', text, re.M)):
        if str(included.parent) not in order[: order.index(str(name.parent)) + 1]:
            faults.append(f"{name} includes {included}, from a later folder")
        uses.add((name.with_suffix(""), included.with_suffix("")))
    # All share one namespace, and the linker would mix two classes of one name up in silence.
    if path.suffix == ".h":
        for defined in re.findall(r"^(?:struct|class|enum class) (\w+) [:{]", text, re.M):
            if homes.setdefault(defined, name) != name:
                faults.append(f"{name} and {homes[defined]} both define {defined}")

faults += [
    f"{one} and {other} include each other" for one, other in sorted(uses) if one < other and (other, one) in uses
]
print(*faults, sep="\n")
sys.exit(1 if faults else 0)
