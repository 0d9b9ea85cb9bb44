#!/usr/bin/env bash
# usage: build-pilot.sh PILOT OUT
# Builds the pilot's library and its Java binding.
# CASE_CXXFLAGS, CASE_LIBRARY and NDARRAY_DIR lead to lib-ndarray, and JAVACPP is that jar.
set -euo pipefail
pilot=$(realpath "$1")
mkdir -p "$2"

read -ra flags <<<"-I$pilot/include $CASE_CXXFLAGS -fPIC"
# One unit is quicker to compile than five.
printf '#include "%s"\n' "$pilot"/src/{Context,CustomOps,NativeOps,kernels,statistics}.cpp |
  g++ "${flags[@]}" -shared -x c++ - -x none -o "$2/libpilotops.so" "$CASE_LIBRARY" "-Wl,-rpath,$(dirname "$CASE_LIBRARY")"
"$pilot/java/build.sh" "$JAVACPP" "$NDARRAY_DIR" "$2"
