#!/usr/bin/env bash
# usage: with_numpy.sh BUILD PYTHON_ARGUMENT...
# Runs Python with NumPy and with the package that lib-ndarray's build folder holds.
set -euo pipefail

build=$(realpath "$1")
shift
[[ -x $build/venv/bin/pip ]] || python3 -m venv "$build/venv"
"$build/venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$(dirname "$0")/requirements.txt"
PYTHONPATH=$build/generated/python exec "$build/venv/bin/python" -B "$@"
