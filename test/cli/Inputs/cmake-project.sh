#!/usr/bin/env bash
# usage: cmake-project.sh REPOSITORY [FOLDER]
# Makes a git repository with one commit. In it, or in its FOLDER, is a CMake project that was never configured,
# with a dropped offset in old.cpp. 'git add-bug FILE' stages another in a new file.
set -euo pipefail
rm -rf "$1"
mkdir -p "$1/${2:-}"
cd "$1"
git init -q
cd "./${2:-}"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(sample CXX)
add_library(sample old.cpp)
target_include_directories(sample PRIVATE "$SMALL_LIBRARY")
END
cat >old.cpp <<'END'
#include <array/NDArray.h>
void clear(sd::NDArray& x) {
  float* values = static_cast<float*>(x.dataBuffer()->primary());
  for (sd::LongType i = 0; i < shape::length(x.shapeInfo()); i++) values[i] = 0;
}
END
# shellcheck disable=SC2016
git config alias.add-bug '!f() { cd "./$GIT_PREFIX" && sed "s/clear/fill/; s/= 0;$/= 1;/" old.cpp >"$1" && git add "$1"; }; f'
git add .
git commit -qm Start
