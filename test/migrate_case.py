"""usage: migrate_case.py CASE FOLDER [NDMIGRATE_ARG...]

Lays a lit case out as a project in FOLDER, migrates it, and prints for FileCheck each of its files under "=== NAME" and
then ndmigrate's standard error under "=== summary". Fails unless the program, built with sanitizers, prints the same
before and after, and a second migration is empty. A case without main() is only compiled.

A case is one file, or several that each start with "//--- NAME". Those named *.cpp are compiled. Without a
.clang-format of its own a case has the pilot's. Directives are removed first, so that none can match itself, and line
numbers count what is left. FOLDER keeps report.json, and what the program printed in output.txt.
"""

from __future__ import annotations

import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

PILOT = Path(__file__).resolve().parent / "pilot"
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
DIRECTIVES = ["RUN", "CHECK", "COM", "DEFINE", "REDEFINE", "REQUIRES", "UNSUPPORTED", "XFAIL"]
TIMEOUT_SECONDS = 300
# Maps every byte to itself, so a case may hold any encoding and any line ends.
BYTES = "latin-1"


class CaseError(Exception):
    """Why the case fails."""


def without_directives(text: str) -> str:
    custom = [name for names in re.findall(r"-check-prefix(?:es)?[= ]([\w,-]+)", text) for name in names.split(",")]
    directive = rf"(?://|#)[ \t]*(?:{'|'.join(DIRECTIVES + custom)})(?:-[A-Z0-9-]+)?(?:\{{LITERAL\}})?:[^\r\n]*"
    text = re.sub(rf"(?m)^[ \t]*{directive}\r?\n?", "", text)
    return re.sub(rf"[ \t]*{directive}", "", text)


def files_of(case: Path) -> dict[str, str]:
    text = without_directives(case.read_bytes().decode(BYTES))
    _, *parts = re.split(r"(?m)^(?://|#)--- +(\S+)[ \t]*\r?\n", text)
    return dict(zip(parts[::2], parts[1::2])) or {case.with_suffix(".cpp").name: text}


class Project:
    def __init__(self, folder: Path, files: dict[str, str]) -> None:
        self.folder = folder
        self.sources = [name for name in files if not Path(name).name.startswith(".")]
        self.units = [name for name in files if name.endswith(".cpp")]
        self.has_main = any(re.search(r"\bint\s+main\s*\(", files[unit]) for unit in self.units)
        self.compiler = ["g++", "-fopenmp", "-I.", "-Iinclude", *shlex.split(os.environ["CASE_CXXFLAGS"])]
        self.lay_out(files)

    def lay_out(self, files: dict[str, str]) -> None:
        database = [
            {"directory": str(self.folder), "file": unit, "arguments": [*self.compiler, "-c", unit]}
            for unit in self.units
        ]
        # With these two, nothing is inherited from wherever the build folder happens to be.
        defaults = {name: (PILOT / name).read_text() for name in (".ndmigrate.yaml", ".clang-format")}
        shutil.rmtree(self.folder, ignore_errors=True)
        for name, text in {**defaults, "build/compile_commands.json": json.dumps(database), **files}.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(BYTES))

    def call(self, step: str, command: list[str]) -> tuple[str, str]:
        """Standard output and standard error of a command that must succeed."""
        try:
            done = subprocess.run(command, cwd=self.folder, capture_output=True, timeout=TIMEOUT_SECONDS, check=False)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CaseError(f"{step}: {error}") from error
        out, err = done.stdout.decode(BYTES), done.stderr.decode(BYTES)
        if done.returncode != 0:
            raise CaseError(f"{step}: exit status {done.returncode} from {shlex.join(command)}\n{out}{err}")
        return out, err

    def program_output(self, when: str) -> str:
        if not self.has_main:
            self.call(f"compiling {when}", [*self.compiler, "-fsyntax-only", *self.units])
            return ""
        inputs = [*self.units, os.environ["CASE_LIBRARY"]]
        self.call(f"building {when}", [*self.compiler, *SANITIZERS, *inputs, "-o", "build/program"])
        return self.call(f"running {when}", ["build/program"])[0]

    def migrate(self, step: str, arguments: list[str]) -> tuple[str, str]:
        return self.call(step, ["ndmigrate", "migrate", "-p", "build", *arguments])

    def listing(self) -> str:
        texts = {name: (self.folder / name).read_bytes().decode(BYTES) for name in self.sources}
        return "".join(f"=== {name}\n{text}" + ("" if text.endswith("\n") else "\n") for name, text in texts.items())


def require_same_output(before: str, after: str) -> None:
    if before != after:
        diff = difflib.unified_diff(
            before.splitlines(keepends=True), after.splitlines(keepends=True), "before", "after"
        )
        raise CaseError("the migrated program prints something else\n" + "".join(diff))


def check(project: Project, arguments: list[str]) -> None:
    original = project.listing()
    expected = project.program_output("before the migration")
    if project.has_main and not expected:
        raise CaseError("main() prints nothing, so there is nothing to compare")
    (project.folder / "output.txt").write_bytes(expected.encode(BYTES))

    _, summary = project.migrate("migrating", ["--write", "--report", "report.json", *arguments])
    migrated = project.listing()
    sys.stdout.buffer.write(f"{migrated}=== summary\n{summary}".encode(BYTES))

    if migrated != original:
        require_same_output(expected, project.program_output("after the migration"))
    diff, _ = project.migrate("migrating again", arguments)
    if diff:
        raise CaseError(f"a second migration is not empty\n{diff}")


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    case, folder, *arguments = sys.argv[1:]
    try:
        check(Project(Path(folder).resolve(), files_of(Path(case))), arguments)
    except CaseError as error:
        sys.stderr.buffer.write(f"{folder}: {error}\n".encode(BYTES, errors="replace"))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
