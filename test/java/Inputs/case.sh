#!/usr/bin/env bash
# usage: case.sh CASE FOLDER
# Fills FOLDER with the pilot's Java library, then with project/, whose array holds the offset, then with the case's own files.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")

rm -rf "$2" "$2.own"
mkdir -p "$2/java"
cp -R "$here/../../pilot/java/src/org" "$2/java"
cp -R "$here/project/." "$2"
if grep -q '^//--- ' "$1"; then
  split-file "$1" "$2.own"
  cp -R "$2.own/." "$2"
fi
cat >"$2/compile_commands.json" <<END
[{"directory": "$2", "file": "NativeOps.cpp", "command": "c++ -Iinclude $CASE_CXXFLAGS -c NativeOps.cpp"}]
END
