"""Runs a command, and gives its elapsed time and the peak memory of its largest process."""

import os
import subprocess
import tempfile
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, Optional


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    output: str


def measure(command: Sequence[object], allowed: Collection[int] = (0,), folder: Optional[Path] = None) -> Run:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=output, stderr=subprocess.STDOUT, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        text = output.read()
    if os.waitstatus_to_exitcode(status) not in allowed:
        raise SystemExit(f"failed: {' '.join(words)}\n{text[-2000:]}")
    return Run(seconds, usage.ru_maxrss / 1024, text)
