#!/usr/bin/env bash
# usage: installed.sh BUILD
# Installs the library from its build folder, and uses it from C++11, C and Python as a user would.
set -euo pipefail

work=$1/installed
rm -rf "$work"
cmake --install "$1" --prefix "$work/prefix" >/dev/null
cmake -S "$(dirname "$0")/consumer" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build "$work/build"

"$work/build/from-cpp" | grep -Fx '[28, 61]'
"$work/build/from-c"
PYTHONPATH=$(echo "$work"/prefix/lib*/ndarray/python) python3 -B -c 'import ndarray; x = ndarray.zeros([2]); ndarray.ops.exp(x, x); print(x)' |
  grep -Fx '[1, 1]'
if ldd "$work"/build/from-* | grep -i 'llvm\|clang'; then exit 1; fi
