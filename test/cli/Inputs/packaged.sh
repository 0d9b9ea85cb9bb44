#!/usr/bin/env bash
# usage: packaged.sh PYTHON VENV COMMAND...
# Runs COMMAND in a virtual environment that holds requirements.txt, and makes it on first use.
set -euo pipefail
python=$1 venv=$2 requirements=$(dirname "$0")/requirements.txt
shift 2
(
  flock 9
  if ! cmp -s "$requirements" "$venv/requirements.txt"; then
    "$python" -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: --requirement "$requirements"
    cp "$requirements" "$venv"
  fi >&2
) 9>"$venv.lock"
PATH=$venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1 exec "$@"
