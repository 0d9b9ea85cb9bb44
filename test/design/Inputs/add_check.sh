#!/usr/bin/env bash
# usage: add_check.sh SOURCE BUILD LLVM OUTPUT
# Links the ndmigrate of BUILD as OUTPUT, with the new check and the pages of the changed copy SOURCE. To spare
# minutes, the copy's own build compiles only those.
set -euo pipefail
source=$1 build=$2 llvm=$3 output=$4
objects=(checkers/nd4j/CMakeFiles/ndmigrate-checks.dir/OffsetByHandCheck.cpp.o
  tools/ndmigrate/CMakeFiles/ndmigrate-cli.dir/check/CheckPages.cpp.o)

cmake -S "$source" -B "$source/build" -G Ninja --log-level=WARNING -DNDMIGRATE_LLVM_VERSION="$llvm" \
  -DNDMIGRATE_TESTS=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DCMAKE_C_COMPILER="clang-$llvm" -DCMAKE_CXX_COMPILER="clang++-$llvm"
ninja -C "$source/build" "${objects[@]}"

link=$(ninja -C "$build" -t commands -s bin/ndmigrate)
cd "$build"
eval "${link/ -o bin\/ndmigrate / $(printf '%q ' "${objects[@]/#/$source/build/}" -o "$output")}"
