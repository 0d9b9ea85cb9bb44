#!/usr/bin/env python3
"""Writes a project of any size over lib-ndarray, with its compile database in build/.

Each module has a header and twenty units. As in libnd4j, about one unit in seven touches an array's parts.
"""

import argparse
import json
import random
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[2] / "lib-ndarray/include"
UNITS_IN_MODULE = 20

HEADER = """#pragma once
#include <array/NDArray.h>

#include <algorithm>
#include <vector>

namespace module{module} {{
void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset, float factor);
inline sd::LongType half(const sd::NDArray& array) {{ return array.lengthOf() / 2; }}
}}
"""

DEFINITION = """void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset, float factor) {{
  float* values = static_cast<float*>(data) + offset;
  for (sd::LongType i = 0; i < shape::length(shapeInfo); i++) values[shape::getIndexOffset(i, shapeInfo)] *= factor;
}}
"""

CALLER = """void twice{unit}(sd::NDArray& array) {{
  scale(array.dataBuffer()->primary(), array.shapeInfo(), array.offset(), 2);
}}
"""

BUG = """void clear{unit}(sd::NDArray& array) {{
  for (sd::LongType i = 0; i < half(array); i++) array.dataBuffer()->primaryAsT<float>()[i] = 0;
}}
"""

BYSTANDER = """std::vector<sd::LongType> order{unit}_{number}(sd::NDArray& array, std::vector<sd::LongType> keys) {{
  keys.push_back(half(array) + {number});
  std::sort(keys.begin(), keys.end(), [](sd::LongType a, sd::LongType b) {{ return a % 7 < b % 7; }});
  return keys;
}}
"""


def write_project(root: Path, units: int, seed: int = 0) -> None:
    chance = random.Random(seed)
    (root / "build").mkdir(parents=True)
    (root / ".ndmigrate.yaml").write_text("version: 1\n")
    database = []
    for unit in range(units):
        module, place = divmod(unit, UNITS_IN_MODULE)
        folder = root / f"module{module}"
        if place == 0:
            folder.mkdir()
            (folder / "module.h").write_text(HEADER.format(module=module))
        parts = [BYSTANDER.format(unit=unit, number=number) for number in range(chance.randint(1, 6))]
        parts += [form.format(unit=unit) for form in (DEFINITION, CALLER, BUG)[place : place + 1]]
        source = folder / f"unit{unit}.cpp"
        source.write_text(f'#include "module.h"\n\nnamespace module{module} {{\n' + "\n".join(parts) + "}\n")
        arguments = ["c++", "-std=c++11", f"-I{LIBRARY}", "-c", str(source)]
        database.append({"directory": str(root / "build"), "file": str(source), "arguments": arguments})
    (root / "build/compile_commands.json").write_text(json.dumps(database, indent=1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="one that does not exist yet")
    parser.add_argument("units", type=int)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    write_project(given.folder.resolve(), given.units, given.seed)
