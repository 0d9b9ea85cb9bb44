"""usage: peak_memory.py MEBIBYTES COMMAND...

Exits as the command does, or with 99 if one of its processes took more memory. One that runs away is stopped.
"""

import resource
import subprocess
import sys

resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
status = subprocess.call([*sys.argv[2:], "-j2"])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10
if peak > int(sys.argv[1]):
    print(f"it took {peak} MiB", file=sys.stderr)
    sys.exit(99)
sys.exit(status)
