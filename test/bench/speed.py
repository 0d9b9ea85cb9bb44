#!/usr/bin/env python3
"""Times ndmigrate beside run-clang-tidy with the same plugin and job count, on any compile database.

Run it from the project's folder, on a copy: the "edit" step appends a line to some sources, and restores them.
"""

import argparse
import json
import os
import re
import statistics
import tempfile
from pathlib import Path

from measure import Run, measure

STEPS = ["tidy", "cold", "edit", "migrate", "again", "shards"]
SHARDS = 8
WARNING = re.compile(r"^(.+?):(\d+):(\d+): warning: (.*) \[(nd4j-[a-z-]+)\]$", re.MULTILINE)


def findings_in(output: str) -> list[str]:
    here = Path.cwd()
    places = ((Path(file).resolve(), rest) for file, *rest in WARNING.findall(output))
    return sorted({":".join([os.path.relpath(file, here), *rest]) for file, rest in places if here in file.parents})


def figures_of(run: Run) -> dict:
    return {"seconds": run.seconds, "mebibytes": run.mebibytes, "findings": findings_in(run.output)}


class Bench:
    def __init__(self, given: argparse.Namespace, scratch: Path) -> None:
        self.given = given
        self.scratch = scratch

    def ndmigrate(self, command: str, cache: str, *more: str) -> Run:
        given = self.given
        words = [given.tools / "bin/ndmigrate", command, "-p", given.build, f"--jobs={given.jobs}", *more]
        words += [f"--cache-dir={self.scratch / cache}", *(f"--exclude={glob}" for glob in given.exclude)]
        return measure(words, allowed={0, 1} if command == "check" else {0})

    def tidy(self) -> dict:
        given = self.given
        words = [f"run-clang-tidy-{given.llvm}", f"-clang-tidy-binary=clang-tidy-{given.llvm}", "-quiet"]
        words += ["-p", given.build, f"-j{given.jobs}", "-load", given.tools / "lib/ndmigrate-tidy.so"]
        return figures_of(measure([*words, "-config={Checks: '-*,nd4j-*'}", "-header-filter=.*", "-extra-arg=-w"]))

    def cold(self) -> dict:
        return figures_of(self.ndmigrate("check", "check"))

    def edit(self) -> dict:
        self.ndmigrate("check", "check")
        database = json.loads((self.given.build / "compile_commands.json").read_bytes())
        runs = []
        for entry in database[:: self.given.every]:
            source = Path(entry["directory"], entry["file"])
            original = source.read_bytes()
            try:
                source.write_bytes(original + b"\nextern int editedByTheBenchmark;\n")
                runs.append(self.ndmigrate("check", "check"))
            finally:
                source.write_bytes(original)
        seconds = [run.seconds for run in runs]
        return {"seconds": statistics.median(seconds), "mebibytes": max(run.mebibytes for run in runs), "each": seconds}

    def migrate(self) -> dict:
        run = self.ndmigrate("migrate", "migrate")
        return {"seconds": run.seconds, "mebibytes": run.mebibytes}

    def again(self) -> dict:
        """A migration after its preview. It writes nothing, so that the tree serves again."""
        self.migrate()
        return self.migrate()

    def shards(self) -> dict:
        runs = [self.ndmigrate("check", f"shard{n}", f"--shard={n}/{SHARDS}") for n in range(1, SHARDS + 1)]
        seconds = [run.seconds for run in runs]
        return {"seconds": max(seconds), "mebibytes": max(run.mebibytes for run in runs), "each": seconds}


def show(results: dict) -> None:
    for step in filter(results.__contains__, STEPS):
        seconds = results[step]["seconds"]
        ratio = f"{results['tidy']['seconds'] / seconds:7.1f} times as fast" if "tidy" in results else ""
        print(f"{step:8}{seconds:9.2f} s {results[step]['mebibytes']:6.0f} MiB {ratio}")
    if "tidy" in results and "cold" in results:
        theirs, ours = set(results["tidy"]["findings"]), set(results["cold"]["findings"])
        print(f"{len(theirs & ours)} findings in common")
        for side, alone in (("clang-tidy", theirs - ours), ("ndmigrate", ours - theirs)):
            for finding in sorted(alone):
                print(f"only {side}: {finding}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder that holds bin/ndmigrate and lib/ndmigrate-tidy.so")
    parser.add_argument("build", type=Path, help="a folder that holds compile_commands.json")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--llvm", default="19", help="the version that the plugin was built against")
    parser.add_argument("--every", type=int, default=50, metavar="N", help="edit every Nth unit, one at a time")
    parser.add_argument("--exclude", action="append", default=[], metavar="GLOB", help="passed to ndmigrate")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--results", type=Path, help="a JSON file that keeps the figures of the steps left out")
    given = parser.parse_args()

    results = json.loads(given.results.read_bytes()) if given.results and given.results.exists() else {}
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(given, Path(scratch))
        for step in filter(given.steps.__contains__, STEPS):
            results[step] = getattr(bench, step)()
            if given.results:
                given.results.write_text(json.dumps(results, indent=2))
    show(results)


if __name__ == "__main__":
    main()
