#!/usr/bin/env bash
# usage: run.sh PILOT OUT
# Builds this library against the pilot that build-pilot.sh put in OUT, and tests it. OUT/symbols lists what it exports.
# The environment is that script's, and JDK_FLAGS leads to jni.h.
set -euo pipefail
pilot=$(realpath "$1")
out=$(realpath "$2")
cd "$(dirname "${BASH_SOURCE[0]}")"

read -ra flags <<<"-Iinclude -I$pilot/include $CASE_CXXFLAGS $JDK_FLAGS -fPIC"
links=("$CASE_LIBRARY" "-L$out" "-Wl,-rpath,$out:$(dirname "$CASE_LIBRARY")")
g++ "${flags[@]}" -shared src/*.cpp -o "$out/libsignals.so" "${links[@]}" -lpilotops
g++ "${flags[@]}" test/*.cpp -o "$out/test" "${links[@]}" -lsignals -lpilotops

"$out/test"
classes=$JAVACPP:$out/java/classes
javac -cp "$classes" -d "$out/signals" java/signals/*.java
for tested in Signals Levels; do
  java "-Djava.library.path=$out" -cp "$classes:$out/signals" "signals.$tested"
done
# Weak symbols are copies of inline functions, which no caller links to.
nm --dynamic --defined-only "$out/libsignals.so" | awk '$2 == "T" { print $3 }' >"$out/symbols"
