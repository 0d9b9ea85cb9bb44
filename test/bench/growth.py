#!/usr/bin/env python3
"""Shows how the time and the memory of a run with an empty cache grow with the number of units."""

import argparse
import os
import tempfile
from pathlib import Path

from measure import measure
from synthetic import write_project


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ndmigrate", type=Path)
    parser.add_argument("--units", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--commands", nargs="+", choices=["check", "migrate"], default=["check", "migrate"])
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()

    for command in given.commands:
        first = None
        for units in given.units:
            with tempfile.TemporaryDirectory() as scratch:
                root = Path(scratch, "project")
                write_project(root, units)
                words = [given.ndmigrate.resolve(), command, "-p", "build", f"--jobs={given.jobs}"]
                run = measure([*words, f"--cache-dir={scratch}/cache"], allowed={0, 1}, folder=root)
            first = first or run
            print(
                f"{command:8}{units:6} units {run.seconds:8.2f} s ({run.seconds / first.seconds:5.2f} times)"
                f" {run.mebibytes:6.0f} MiB ({run.mebibytes / first.mebibytes:4.2f} times)",
                flush=True,
            )


if __name__ == "__main__":
    main()
