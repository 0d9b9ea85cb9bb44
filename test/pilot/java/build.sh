#!/usr/bin/env bash
# usage: build.sh JAVACPP_JAR NDARRAY_DIR BUILD
# Generates the binding from NativeOps.h, and builds it and the program into BUILD/java.
# BUILD is the CMake build folder that holds libpilotops.
set -euo pipefail

here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
javacpp=$(realpath "$1") ndarray=$(realpath "$2") build=$(realpath "$3")
out=$build/java

compile() { javac --release 8 -cp "$javacpp" -sourcepath "$here/src:$out/generated" -d "$out/classes" "$@"; }

javacpp() {
  java -jar "$javacpp" -cp "$out/classes" \
    -Dplatform.includepath="$here/../include:$ndarray/include" -Dplatform.linkpath="$build" "$@"
}

rm -rf "$out"
mkdir -p "$out/classes" "$out/generated"
compile "$here/src/pilot/PilotHelper.java"
javacpp -d "$out/generated" pilot.PilotPresets
compile "$here/src/pilot/Main.java"
javacpp -Xcompiler -O0 pilot.PilotOps
