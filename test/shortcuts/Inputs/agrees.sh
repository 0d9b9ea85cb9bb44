#!/usr/bin/env bash
# Runs an ndmigrate command with the shortcuts and without, and prints what the first said.
set -u
command=("$1" -p build "${@:2}")
if [[ $1 == check ]]; then command+=(--format json); fi

ndmigrate "${command[@]}" --cache-dir build/cache >build/fast.out 2>build/fast.log
status=$?
# Two runs that fail alike show nothing.
if ((status > 1)); then cat build/fast.log >&2 && exit 1; fi
echo "exit $status" >>build/fast.out
ndmigrate "${command[@]}" --exhaustive >build/whole.out 2>build/whole.log
echo "exit $?" >>build/whole.out
grep -h ': remark: ' build/fast.log >>build/fast.out
grep -h ': remark: ' build/whole.log >>build/whole.out
diff -u build/whole.out build/fast.out >&2 || exit 1

ndmigrate "$1" -p build "${@:2}" --cache-dir build/cache 2>/dev/null
cat build/fast.log
