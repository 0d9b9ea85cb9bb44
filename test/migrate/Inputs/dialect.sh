#!/bin/bash
# usage: dialect.sh FOLDER DIALECT [NAME=VALUE...]
# Migrates the case of dialect.py with no settings, and prints what %migrate prints. Then the program calls the added
# C API, and 'doctor' must be content.
set -euo pipefail
here=$(dirname "$0") folder=$1
python3 "$here/dialect.py" "$folder/library" "${@:2}"
export CASE_CXXFLAGS="-std=c++11 -I${folder@Q}/library/include"
export CASE_LIBRARY=$folder/library/include/array/impl/InteropDataBuffer.cpp
python3 "$here/../../migrate_case.py" "$folder/library/case.cpp" "$folder/project"
cd "$folder/project"
g++ -std=c++11 -fsanitize=address,undefined -fno-sanitize-recover=all -I. -I../library/include ../library/api.cpp \
  NativeOps.cpp "$CASE_LIBRARY" -o build/api
build/api | grep -c '^4 5 on the host' | grep -qx 2
ndmigrate doctor -p build
