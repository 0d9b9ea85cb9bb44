"""usage: dialect.py FOLDER DIALECT [NAME=VALUE...]

Writes a small array library that speaks one of libnd4j's dialects, or a fork of it, and a case that uses it.
The files come from dialect/. A line that ends in "?NAME" is kept only if that value is set, and one that ends in
"?!NAME" only if it is empty.
"""

import re
import shutil
import sys
from pathlib import Path

AUGUST_2024 = {
    "ns": "sd",
    "Long": "sd::LongType",
    "offset": "offset",
    "getter": "byteOffset",
    "setter": "setByteOffset",
    "isEmpty": "isEmptyConst",
    "late": "yes",  # a second getter, a shape buffer, an UNKNOWN type, and a test for null storage
    "closes": "yes",
    "shared": "",
    "syncs": "",
    "fallsBack": "",
    "elements": "",
    "private": "",
    "const": "const",
}
M2_1 = AUGUST_2024 | {
    "offset": "bufferOffset",
    "getter": "offset",
    "setter": "setOffset",
    "isEmpty": "isEmpty",
    "late": "",
    "closes": "",
    "shared": "yes",
    "syncs": "yes",
}
DIALECTS = {"2024": AUGUST_2024, "m2.1": M2_1, "2021": M2_1 | {"Long": "Nd4jLong", "fallsBack": "yes"}}


def filled(template: str, values: dict[str, str]) -> str:
    lines = []
    for line in template.splitlines():
        marked = re.fullmatch(r"(.*?) +\?(!?)(\w+)", line)
        if not marked or bool(values[marked[3]]) != bool(marked[2]):
            lines.append(marked[1] if marked else line)
    return re.sub(r"@(\w+)@", lambda name: values[name[1]], "\n".join(lines) + "\n")


def main(folder: str, dialect: str, *changes: str) -> None:
    values = DIALECTS[dialect] | dict(change.split("=") for change in changes)
    values["Storage"] = "std::shared_ptr<DataBuffer>" if values["shared"] else "DataBuffer*"
    values["Name"] = values["Long"].split("::")[-1]
    values["scoped"] = "yes" if "::" in values["Long"] else ""
    templates = Path(__file__).with_suffix("")
    shutil.rmtree(folder, ignore_errors=True)
    for template in templates.rglob("*.in"):
        path = Path(folder) / template.relative_to(templates).with_suffix("")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(filled(template.read_text(), values))


if __name__ == "__main__":
    main(*sys.argv[1:])
