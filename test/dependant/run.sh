#!/usr/bin/env bash
# usage: run.sh PILOT OUT
# Builds this library against the pilot's sources, and tests it. OUT/symbols lists what it exports.
# CASE_CXXFLAGS and CASE_LIBRARY lead to lib-ndarray, and JDK_FLAGS to jni.h.
set -euo pipefail
pilot=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
cd "$(dirname "${BASH_SOURCE[0]}")"

read -ra flags <<<"-Iinclude -I$pilot/include $CASE_CXXFLAGS $JDK_FLAGS -fPIC"
links=("$CASE_LIBRARY" "-L$out" "-Wl,-rpath,$out:$(dirname "$CASE_LIBRARY")")
# One unit is quicker to compile than five.
printf '#include "%s"\n' "$pilot"/src/{Context,CustomOps,NativeOps,kernels,statistics}.cpp |
  g++ "${flags[@]}" -shared -x c++ - -x none -o "$out/libpilot.so" "${links[@]}"
g++ "${flags[@]}" -shared src/*.cpp -o "$out/libsignals.so" "${links[@]}" -lpilot
g++ "${flags[@]}" test/*.cpp -o "$out/test" "${links[@]}" -lsignals -lpilot

"$out/test"
java "-Djava.library.path=$out" java/signals/Signals.java
# Weak symbols are copies of inline functions, which no caller links to.
nm --dynamic --defined-only "$out/libsignals.so" | awk '$2 == "T" { print $3 }' >"$out/symbols"
