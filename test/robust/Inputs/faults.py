"""usage: faults.py FOLDER

Makes each system call by which 'migrate --write' and 'undo' change the disk fail in turn: by a kill, and by a full
disk. The tree must end all old or all new, or the next run must restore it and say so.
"""

import itertools
import shutil
import subprocess
import sys
from pathlib import Path

FAULTS = {
    "signal=KILL": ["write", "fsync", "rename", "unlink", "fchmod", "fchown", "mkdir"],
    "error=ENOSPC": ["write", "fsync", "rename", "mkdir"],
}

folder = Path(sys.argv[1])
work, trace = folder / "work", folder / "trace"
migrate = ["ndmigrate", "migrate", "--no-cache", "--write"]
COMMANDS = {"old": migrate, "new": ["ndmigrate", "undo"]}


def run(*command, at=work):
    return subprocess.run(command, cwd=at, capture_output=True, text=True, check=False)


def tree(root):
    return {path.name: (path.read_bytes(), path.stat().st_mode) for path in (root / "src").iterdir()}


def inject(start, call, fault, number):
    """False once the command makes fewer such calls."""
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(folder / start, work)
    # Only the main process writes, and only it is traced.
    calls = f"/^{call}(at2?)?$"
    done = run("strace", "-o", trace, f"--trace={calls}", f"--inject={calls}:{fault}:when={number}", *COMMANDS[start])
    traced = trace.read_text()
    if "INJECTED" not in traced and "SIGKILL" not in traced:
        assert done.returncode == 0, done.stderr
        return False
    where = f"from {start}, {fault} at {call} {number}: {done.stderr}"
    if done.returncode == 2 and not (work / ".ndmigrate/pending").exists():
        assert tree(work) == trees[start], where
    was_mixed = tree(work) not in trees.values()
    later = run("ndmigrate", "check", "--no-cache", "src/ops.cpp")
    assert later.returncode in (0, 1), where + later.stderr
    assert tree(work) in trees.values(), where
    assert not was_mixed or "was interrupted" in later.stderr, where
    mixed.append(was_mixed)
    return True


(folder / "old/src/ops.h").chmod(0o640)
shutil.copytree(folder / "old", folder / "new")
assert run(*COMMANDS["old"], at=folder / "new").returncode == 0
trees = {name: tree(folder / name) for name in COMMANDS}
assert all(trees["old"][name] != trees["new"][name] for name in trees["old"])
mixed = []
for fault, calls in FAULTS.items():
    for start, call in itertools.product(COMMANDS, calls):
        for number in itertools.count(1):
            if not inject(start, call, fault, number):
                break
print(f"{len(mixed)} faults survived, of which {sum(mixed)} needed the next run")
