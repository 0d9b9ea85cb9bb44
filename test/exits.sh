#!/usr/bin/env bash
# usage: exits.sh STATUS COMMAND...
# Succeeds only if the command exits with that status; `not` cannot tell a finding from a failure.
expected=$1
shift
"$@"
actual=$?
if [[ $actual != "$expected" ]]; then
  echo "expected exit status $expected, got $actual: $*" >&2
  exit 1
fi
