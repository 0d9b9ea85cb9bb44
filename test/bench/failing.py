#!/usr/bin/env python3
"""Compares the time of 'migrate' when half of the functions fail verification with that when none does."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from measure import measure

REPOSITORY = Path(__file__).resolve().parents[2]
FLAGS = ["-std=c++11", f"-I{REPOSITORY}/test/include", f"-I{REPOSITORY}/lib-ndarray/include"]
FUNCTION = """{before}
float {name}(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {{
  {within}
  std::printf("from %lld\\n", xOffset);
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}}
{after}
"""
# What is put before, within and after a function so that it compiles as it is, and not once it is converted.
FAILURES = {
    "overload": ("template <typename T> float NAME(const T&) { return 0; }", "", ""),
    "assertion": ("", 'static_assert(sizeof(__PRETTY_FUNCTION__) > 40, "the signature is short");', ""),
    "macro": ("#define offset() 0", "", "#undef offset"),
}


def write_project(root: Path, functions: int, failures: list[str]) -> None:
    """Every second function fails, in each of the given ways in turn."""
    names = [f"last{number}" for number in range(functions)]
    text = "#include <fixture.h>\n"
    for number, name in enumerate(names):
        fails = failures and number % 2 == 1
        before, within, after = FAILURES[failures[number // 2 % len(failures)]] if fails else ("", "", "")
        text += FUNCTION.format(name=name, before=before.replace("NAME", name), within=within, after=after)
    text += "float all(float* values, const sd::LongType* shapeInfo) {\n  float sum = 0;\n"
    text += "".join(f"  sum += {name}(values, shapeInfo, 1);\n" for name in names) + "  return sum;\n}\n"
    root.mkdir(parents=True)
    (root / ".ndmigrate.yaml").touch()
    (root / "lasts.cpp").write_text(text)
    database = [{"directory": str(root), "file": "lasts.cpp", "arguments": ["g++", *FLAGS, "-c", "lasts.cpp"]}]
    (root / "compile_commands.json").write_text(json.dumps(database))


def seconds_for(ndmigrate: Path, functions: int, failures: list[str]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "project")
        write_project(root, functions, failures)
        run = measure([ndmigrate, "migrate", "-p", ".", f"--cache-dir={scratch}/cache"], folder=root)
    expected = f"convert {functions - functions // 2 if failures else functions} of {functions} functions"
    if expected not in run.output or (failures and f"failed-verification ({functions // 2})" not in run.output):
        raise SystemExit(f"not the functions that were meant to fail:\n{run.output[-2000:]}")
    return run.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ndmigrate", type=Path)
    parser.add_argument("--functions", type=int, default=40)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--write", type=Path, help="only write the project with mixed failures to this folder")
    given = parser.parse_args()
    if given.write:
        write_project(given.write.resolve(), given.functions, list(FAILURES))
        return

    ways = {"none": [], **{name: [name] for name in FAILURES}, "mixed": list(FAILURES)}
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(given.repeats):
        for name, failures in ways.items():
            times[name].append(seconds_for(given.ndmigrate.resolve(), given.functions, failures))
    for name, taken in times.items():
        seconds = statistics.median(taken)
        print(f"{name:10}{seconds:7.2f} s ({seconds / statistics.median(times['none']):4.2f} times)")


if __name__ == "__main__":
    main()
