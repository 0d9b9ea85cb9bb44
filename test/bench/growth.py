#!/usr/bin/env python3
"""Shows how the time and the memory of a run with an empty cache grow at ten times the size, along each axis."""

import argparse
import json
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from axes import AXES, LIBRARY, Files
from measure import measure
from synthetic import write_project

Writer = Callable[[Path, int], None]


def write_files(make: Callable[[int], Files], root: Path, size: int) -> None:
    files = make(size) | {"include/array/NDArray.h": LIBRARY, ".ndmigrate.yaml": ""}
    units = [name for name in files if name.endswith(".cpp")]
    database = [{"directory": str(root), "file": name, "command": f"c++ -Iinclude -c {name}"} for name in units]
    for name, text in (files | {"build/compile_commands.json": json.dumps(database)}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def main() -> None:
    cases: dict[str, tuple[Writer, str, int]] = {
        "units": (write_project, "check", 200),
        "migrated-units": (write_project, "migrate", 20),
    }
    cases |= {name: (partial(write_files, axis.files), axis.command, axis.size) for name, axis in AXES.items()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ndmigrate", type=Path)
    parser.add_argument("--axes", nargs="+", choices=cases, default=list(cases))
    parser.add_argument("--size", type=int, help="the smaller size, in place of each axis's own")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()

    for name in given.axes:
        write, command, usual = cases[name]
        size = given.size or usual
        runs = []
        for each in (size, 10 * size):
            with tempfile.TemporaryDirectory() as scratch:
                root = Path(scratch, "project")
                write(root, each)
                words = [given.ndmigrate.resolve(), command, "-p", "build", f"--jobs={given.jobs}"]
                runs.append(measure([*words, f"--cache-dir={scratch}/cache"], allowed={0, 1}, folder=root))
        small, large = runs
        print(
            f"{name:15}{size:5} {small.seconds:6.2f} s {large.seconds:7.2f} s"
            f" ({large.seconds / small.seconds:4.1f} times) {large.mebibytes:4.0f} MiB",
            flush=True,
        )


if __name__ == "__main__":
    main()
