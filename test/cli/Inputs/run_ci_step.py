"""usage: run_ci_step.py FILE [NAME=VALUE...]

Runs action.yml, a workflow that uses it, or the script of the GitLab job, as the service's runner would.
The action is the one in $GITHUB_ACTION_PATH, and $RUNNER_CACHE is a folder that stands in for GitHub's cache.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml


def run(script, variables):
    status = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", script], env=os.environ | variables).returncode
    if status != 0:
        sys.exit(status)


def value_of(term, context):
    if term.startswith("'"):
        return term[1:-1]
    # An output that was never set is empty.
    return context.get(term, "") if term.startswith("steps.") else context[term]


def expanded(values, context):
    expression = re.compile(r"\${{ *(.*?) *}}")
    return {key: expression.sub(lambda use: value_of(use[1], context), str(text)) for key, text in values.items()}


def holds(condition, context):
    tests = [test.split() for test in condition.split("&&") if test]
    return all((value_of(a, context) == value_of(b, context)) == {"==": True, "!=": False}[op] for a, op, b in tests)


def use(name, given):
    """Returns the outputs."""
    if name.startswith("actions/checkout@"):
        return {}
    if name == "OWNER/ndmigrate@REF":
        run_action(yaml.safe_load(Path(os.environ["GITHUB_ACTION_PATH"], "action.yml").read_text()), given)
        return {}
    entry = Path(os.environ["RUNNER_CACHE"], given["key"])
    if name.startswith("actions/cache/save@"):
        shutil.copytree(given["path"], entry)
        return {}
    assert name.startswith("actions/cache/restore@"), name
    if not entry.exists():
        return {}
    shutil.copytree(entry, given["path"])
    return {"cache-hit": "true"}


def run_steps(steps, context):
    assert not any("${{" in step.get("run", "") for step in steps), "an input would be read as shell code"
    with tempfile.TemporaryDirectory() as temporary:
        context = context | {"runner.temp": temporary}
        printed = Path(temporary, "outputs")
        for step in steps:
            if not holds(step.get("if", ""), context):
                continue
            if "uses" in step:
                outputs = use(step["uses"], expanded(step["with"], context))
            else:
                printed.write_text("")
                own = {"RUNNER_TEMP": temporary, "GITHUB_OUTPUT": str(printed)}
                run(step["run"], own | expanded(step.get("env", {}), context))
                outputs = dict(line.split("=", 1) for line in printed.read_text().splitlines())
            context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()}


def run_action(action, given):
    assert given.keys() <= action["inputs"].keys()
    inputs = {name: about.get("default", "") for name, about in action["inputs"].items()} | given
    run_steps(action["runs"]["steps"], {f"inputs.{name}": value for name, value in inputs.items()})


described = yaml.safe_load(Path(sys.argv[1]).read_text())
arguments = dict(argument.split("=", 1) for argument in sys.argv[2:])
if "runs" in described:
    run_action(described, arguments)
elif "jobs" in described:
    run_steps(described["jobs"]["ndmigrate"]["steps"], {"github.event.pull_request.base.sha": ""} | arguments)
else:
    run("\n".join(described["ndmigrate"]["script"]), described["ndmigrate"]["variables"] | arguments)
