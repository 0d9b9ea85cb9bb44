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
  quietly java/build.sh "$javacpp" "$root/lib-ndarray" build
  build/pilot | tee "$work/$1.txt"
  echo "-- from Java"
  java -cp "$javacpp:build/java/classes" pilot.Main 2>"$work/$1.log" | tee -a "$work/$1.txt" ||
    fail "the Java program failed: $(cat "$work/$1.log")"
}

mkdir -p "$work"
javacpp=$("$root/test/fetch.sh" org.bytedeco:javacpp:1.5.7 "$(dirname "$work")/jars")
rm -rf "$work/pilot"
cp -R "$root/test/pilot" "$work/pilot"
cd "$work/pilot"
rm -rf build
quietly cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=g++ -DNDARRAY_DIR="$root/lib-ndarray"

step "The pilot, before"
build_and_run before

scope=(-p build -p build/cuda --java java)
step "ndmigrate migrate ${scope[*]}"
"$ndmigrate" migrate "${scope[@]}" --java-classpath "$javacpp" | tee "$work/migration.diff"
[[ -s $work/migration.diff ]] || fail "nothing was converted"

step "ndmigrate migrate ${scope[*]} --write"
"$ndmigrate" migrate "${scope[@]}" --write >/dev/null
grep -q 'execSum(OpaqueNDArray x)' java/src/org/nd4j/nativeblas/NativeOps.java || fail "Java was not converted"

step "No buffer class has an offset, and no array is passed in pieces"
"$ndmigrate" check "${scope[@]}" --checks nd4j-offset-in-buffer,nd4j-unpacked-array-params ||
  fail "the migration is not complete"
if grep -n '_offset' include/array/InteropDataBuffer.h; then fail "the buffer still has its offset"; fi
grep -n 'long offset;' java/src/org/nd4j/linalg/api/ndarray/INDArray.java || fail "the Java array has no offset"

step "The pilot, after"
build_and_run after
diff -u "$work/before.txt" "$work/after.txt" || fail "the migrated pilot prints something else"
# Two of them are made for the call whose last argument throws.
grep -x 'handles: 18 made, 18 deleted' "$work/after.log" || fail "$(cat "$work/after.log"), and 18 of each are due"

step "The outputs are equal. The migrated copy is in $work/pilot"
