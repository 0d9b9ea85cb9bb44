#!/usr/bin/env python3
"""Builds and runs generated legacy programs under sanitizers, migrates them, and does so again.

Fails if an output differs, if a second migration is not empty, or if only verification stopped a wrong edit.
The folder of each failure is kept.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import make_program

FLAGS = ["-std=c++11", "-fopenmp", f"-I{Path(__file__).resolve().parent / 'include'}"]
COMPILERS = {".cpp": ["g++", *FLAGS], ".c": ["gcc", "-std=c99"]}
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class TrialError(Exception):
    pass


def call(folder: Path, step: str, *command: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300, check=False)
    if done.returncode != 0:
        raise TrialError(f"{step}: exit status {done.returncode}\n{done.stderr[:1500]}")
    return done.stdout


def output_of(folder: Path, units: list[str], when: str) -> str:
    inputs = [word for unit in units for word in ("-xc" if unit.endswith(".c") else "-xc++", unit)]
    call(folder, f"building {when}", "g++", "-w", *FLAGS, *SANITIZERS, *inputs, "-o", "program")
    return call(folder, f"running {when}", "./program")


def outcomes_in(report: dict, names: list[str]) -> list[str]:
    """One for each function that was generated, whether or not the tool noticed it."""
    outcomes = dict.fromkeys(names, "not recognised")
    for function in report["functions"]:
        reasons = [obstacle["reason"] for obstacle in function["obstacles"]]
        if "failed-verification" in reasons:
            raise TrialError(f"{function['name']}: {function['obstacles'][0]['message']}")
        outcomes[function["name"].split("::")[-1]] = reasons[0] if reasons else function["outcome"]
    return list(outcomes.values())


def try_program(ndmigrate: str, folder: Path, seed: int) -> list[str]:
    program = make_program(seed)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in {**program.files, ".ndmigrate.yaml": "api: {declarations: '', definitions: ''}\n"}.items():
        (folder / name).write_text(text)
    units = sorted(name for name in program.files if Path(name).suffix in COMPILERS)
    database = [{"directory": ".", "file": unit, "arguments": [*COMPILERS[Path(unit).suffix], unit]} for unit in units]
    (folder / "compile_commands.json").write_text(json.dumps(database))
    migrate = [ndmigrate, "migrate", "--no-cache", "-j1", "-p", ".", "--compat", program.compat]

    before = output_of(folder, units, "before")
    call(folder, "migrating", *migrate, "--write", "--report", "report.json")
    if output_of(folder, units, "after") != before:
        raise TrialError("the migrated program prints something else")
    if diff := call(folder, "migrating again", *migrate):
        raise TrialError(f"a second migration is not empty\n{diff[:1500]}")
    return outcomes_in(json.loads((folder / "report.json").read_bytes()), program.names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ndmigrate")
    parser.add_argument("folder", type=Path, help="where the programs go")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--least-share", type=float, default=0, help="fail if less is converted")
    parser.add_argument("--keep", action="store_true", help="keep the programs that pass too")
    given = parser.parse_args()
    ndmigrate = str(Path(shutil.which(given.ndmigrate) or given.ndmigrate).resolve())

    def attempt(seed: int) -> list[str] | None:
        folder = given.folder / str(seed)
        try:
            outcomes = try_program(ndmigrate, folder, seed)
        except (TrialError, subprocess.TimeoutExpired) as error:
            print(f"{folder}: {error}", flush=True)
            return None
        if not given.keep:
            shutil.rmtree(folder)
        return outcomes

    with ThreadPoolExecutor(given.jobs) as pool:
        results = list(pool.map(attempt, range(given.first, given.first + given.count)))
    outcomes = Counter(outcome for result in results for outcome in result or [])
    share = outcomes["converted"] / max(1, sum(outcomes.values()))
    print(f"{len(results)} programs, {results.count(None)} failed; {share:.1%} of their functions converted")
    for outcome, count in outcomes.most_common():
        print(f"{count:7}  {outcome}")
    return 1 if None in results or share < given.least_share else 0


if __name__ == "__main__":
    sys.exit(main())
