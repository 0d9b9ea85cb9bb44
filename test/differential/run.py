#!/usr/bin/env python3
"""Builds and runs generated legacy programs under sanitizers, migrates them, and does so again.

Fails if a build or a run fails, if an output differs, if a second migration is not empty, or if only
verification stopped a wrong edit. The folder of each failure is kept.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import programs
import tricky.programs
from programs import Program

FAMILIES = {"ordinary": programs.make_program, "tricky": tricky.programs.make_program}
FLAGS = ["-std=c++11", f"-I{Path(__file__).resolve().parent / 'include'}"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# For the original and the migrated program. The checks that are left out cost most of a build.
THOROUGH = (SANITIZERS, SANITIZERS)
QUICK = ([], [*SANITIZERS, "-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow,signed-integer-overflow"])
# By suffix. The tool knows no ".unseen" file, and the database has none.
LANGUAGES = {".cpp": "-xc++", ".c": "-xc", ".unseen": "-xc++"}


class TrialError(Exception):
    pass


def call(folder: Path, step: str, *command: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300, check=False)
    if done.returncode != 0:
        raise TrialError(f"{step}: exit status {done.returncode}\n{done.stderr[:1500]}")
    return done.stdout


def input_for(folder: Path, unit: str, compiler: list[str], objects: Path) -> list[str]:
    """A unit that does not see the program's functions is the same in many builds, and is compiled once."""
    text, language = (folder / unit).read_text(), LANGUAGES[Path(unit).suffix]
    if '#include "ops.h"' in text:
        return [language, unit]
    header = (folder / "support.h").read_text() if '#include "support.h"' in text else ""
    compiled = objects / hashlib.sha256(repr((compiler, text, header)).encode()).hexdigest()
    if not compiled.exists():
        call(folder, f"compiling {unit}", *compiler, language, unit, "-c", "-o", "unit.o")
        (folder / "unit.o").replace(compiled)
    return ["-xnone", str(compiled)]


def outputs_of(folder: Path, program: Program, objects: Path, when: str, checks: list[str]) -> list[str]:
    """What the program prints in each configuration."""
    outputs = []
    for configuration in [[], *([flag] for flag in program.other_configurations)]:
        compiler = ["g++", "-w", "-pipe", *FLAGS, *checks, *program.flags, *configuration]
        units = [name for name in program.files if Path(name).suffix in LANGUAGES]
        inputs = [word for unit in units for word in input_for(folder, unit, compiler, objects)]
        step = " ".join([when, *configuration])
        call(folder, f"building {step}", *compiler, "-fuse-ld=gold", *inputs, "-o", "program")
        outputs.append(call(folder, f"running {step}", "./program"))
    return outputs


def lay_out(folder: Path, program: Program) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    compilers = {".cpp": ["g++", *FLAGS, *program.flags], ".c": ["gcc", "-std=c99"]}
    database = [
        {"directory": ".", "file": unit, "arguments": [*compilers[Path(unit).suffix], unit]}
        for unit in sorted(program.files)
        if Path(unit).suffix in compilers
    ]
    settings = {
        ".ndmigrate.yaml": "api: {declarations: '', definitions: ''}\n",
        "compile_commands.json": json.dumps(database),
    }
    for name, text in (program.files | settings).items():
        (folder / name).write_text(text)


def outcomes_in(report: dict, names: list[str]) -> list[str]:
    """One for each function that was generated, whether or not the tool noticed it."""
    outcomes = dict.fromkeys(names, "not recognised")
    for function in report["functions"]:
        reasons = [obstacle["reason"] for obstacle in function["obstacles"]]
        if "failed-verification" in reasons:
            raise TrialError(f"{function['name']}: {function['obstacles'][0]['message']}")
        outcomes[function["name"].split("::")[-1]] = reasons[0] if reasons else function["outcome"]
    return list(outcomes.values())


def try_program(ndmigrate: str, folder: Path, program: Program, objects: Path, is_quick: bool) -> list[str]:
    checks_before, checks_after = QUICK if is_quick else THOROUGH
    lay_out(folder, program)
    migrate = [ndmigrate, "migrate", "--no-cache", "-j1", "-p", ".", "--compat", program.compat]

    before = outputs_of(folder, program, objects, "before", checks_before)
    call(folder, "migrating", *migrate, "--write", "--report", "report.json")
    if any((folder / name).read_text() != text for name, text in program.files.items()):
        if outputs_of(folder, program, objects, "after", checks_after) != before:
            raise TrialError("the migrated program prints something else")
        if diff := call(folder, "migrating again", *migrate):
            raise TrialError(f"a second migration is not empty\n{diff[:1500]}")
    return outcomes_in(json.loads((folder / "report.json").read_bytes()), program.names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ndmigrate")
    parser.add_argument("folder", type=Path, help="where the programs go")
    parser.add_argument("--family", choices=FAMILIES, default="ordinary")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--least-share", type=float, default=0, help="fail if less is converted")
    parser.add_argument("--quick", action="store_true", help="use fewer sanitizers, until a program fails")
    parser.add_argument("--keep", action="store_true", help="keep the programs that pass too")
    given = parser.parse_args()
    ndmigrate = str(Path(shutil.which(given.ndmigrate) or given.ndmigrate).resolve())

    def attempt(seed: int) -> list[str] | None:
        folder = given.folder / str(seed)
        program = FAMILIES[given.family](seed)
        try:
            try:
                outcomes = try_program(ndmigrate, folder, program, Path(objects), given.quick)
            except TrialError:
                if given.quick:
                    # Fails in the original, if that is to blame.
                    try_program(ndmigrate, folder, program, Path(objects), is_quick=False)
                raise
        except (TrialError, subprocess.TimeoutExpired) as error:
            print(f"{folder}: {error}", flush=True)
            return None
        if not given.keep:
            shutil.rmtree(folder)
        return outcomes

    given.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=given.folder.resolve()) as objects, ThreadPoolExecutor(given.jobs) as pool:
        results = list(pool.map(attempt, range(given.first, given.first + given.count)))
    outcomes = Counter(outcome for result in results for outcome in result or [])
    share = outcomes["converted"] / max(1, sum(outcomes.values()))
    print(f"{len(results)} programs, {results.count(None)} failed; {share:.1%} of their functions converted")
    for outcome, count in outcomes.most_common():
        print(f"{count:7}  {outcome}")
    return 1 if None in results or share < given.least_share else 0


if __name__ == "__main__":
    sys.exit(main())
