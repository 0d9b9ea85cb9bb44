"""usage: run_ci_step.py FILE [NAME=VALUE...]

Runs the checking step of action.yml, or the script of the GitLab job, as the service's runner would.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

described = yaml.safe_load(Path(sys.argv[1]).read_text())
given = dict(argument.split("=", 1) for argument in sys.argv[2:])
if "runs" in described:
    steps = described["runs"]["steps"]
    assert not any("${{" in step["run"] for step in steps), "an input would be read as shell code"
    assert given.keys() <= described["inputs"].keys()
    inputs = {name: about.get("default", "") for name, about in described["inputs"].items()} | given
    variables = {key: inputs[re.fullmatch(r"\${{ inputs\.(\S+) }}", use)[1]] for key, use in steps[-1]["env"].items()}
    script = steps[-1]["run"]
else:
    variables = described["ndmigrate"]["variables"] | given
    script = "\n".join(described["ndmigrate"]["script"])
sys.exit(subprocess.run(["bash", "-e", "-o", "pipefail", "-c", script], env=os.environ | variables).returncode)
