#!/usr/bin/env bash
# usage: demo.sh NDMIGRATE FOLDER
# Migrates a copy of the pilot in FOLDER/pilot, and shows that it prints the same before and after.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
ndmigrate=$(realpath "${1:?the path of ndmigrate}")
work=$(realpath -m "${2:?a folder to work in}")

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "demo: $*" >&2
  exit 1
}

quietly() {
  "$@" >"$work/build.log" 2>&1 || {
    cat "$work/build.log" >&2
    fail "'$*' failed"
  }
}

build_and_run() {
  quietly cmake --build build
  build/pilot | tee "$1"
}

mkdir -p "$work"
rm -rf "$work/pilot"
cp -R "$root/test/pilot" "$work/pilot"
cd "$work/pilot"
rm -rf build
quietly cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=g++ -DNDARRAY_DIR="$root/lib-ndarray"

step "The pilot, before"
build_and_run "$work/before.txt"

step "ndmigrate migrate -p build"
"$ndmigrate" migrate -p build | tee "$work/migration.diff"
[[ -s $work/migration.diff ]] || fail "nothing was converted"

step "ndmigrate migrate -p build --write"
"$ndmigrate" migrate -p build --write >/dev/null
if diff -rq --exclude=build --exclude='.*' "$root/test/pilot" . >/dev/null; then
  fail "nothing was written"
fi

step "The pilot, after"
build_and_run "$work/after.txt"

diff -u "$work/before.txt" "$work/after.txt" || fail "the migrated pilot prints something else"
step "The outputs are equal. The migrated copy is in $work/pilot"
