#!/usr/bin/env python3
"""Times clang-tidy with one stock check, alone and with all the nd4j checks, on the same units."""

import argparse
import json
import os
import subprocess
from pathlib import Path

STOCK = "-*,bugprone-assert-side-effect"


def cpu_seconds(command: list[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plugin", help="ndmigrate-tidy.so")
    parser.add_argument("build", type=Path, help="a folder that holds compile_commands.json")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth unit")
    parser.add_argument("--rounds", type=int, default=2, help="the fastest round of each unit counts")
    parser.add_argument("--clang-tidy", default="clang-tidy-19")
    given = parser.parse_args()

    database = json.loads((given.build / "compile_commands.json").read_bytes())
    units = [str(Path(entry["directory"], entry["file"])) for entry in database[:: given.every]]
    tidy = [given.clang_tidy, "-p", str(given.build), "--config={}", "--header-filter=.*"]
    sides = [[*tidy, f"--checks={STOCK}"], [*tidy, "-load", given.plugin, f"--checks={STOCK},nd4j-*"]]
    alone = together = 0.0
    for unit in units:
        rounds = [[cpu_seconds([*side, unit]) for side in sides] for _ in range(given.rounds)]
        stock, both = map(min, zip(*rounds))
        print(f"{stock:7.2f} s {both:7.2f} s  {unit}", flush=True)
        alone += stock
        together += both
    print(
        f"{len(units)} units: {alone:.1f} s alone, {together:.1f} s with the nd4j checks: {together / alone:.3f} times"
    )


if __name__ == "__main__":
    main()
