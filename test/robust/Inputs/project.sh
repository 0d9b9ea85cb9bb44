#!/usr/bin/env bash
# Writes a project of three files, which all change in a migration, into the current folder.
set -eu
mkdir -p src
echo 'version: 1' >.ndmigrate.yaml
cat >src/ops.h <<'END'
#pragma once
#include <array/NDArray.h>

void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset);
END
cat >src/ops.cpp <<'END'
#include "ops.h"

void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  for (sd::LongType i = 0; i < shape::length(shapeInfo); i++) static_cast<float*>(data)[offset + i] *= 2;
}
END
cat >src/use.cpp <<'END'
#include "ops.h"

void use(sd::NDArray& x) { scale(x.dataBuffer()->primary(), x.shapeInfo(), x.offset()); }
END
cat >compile_commands.json <<END
[{"directory": ".", "file": "src/ops.cpp", "arguments": ["c++", "-I$SMALL_LIBRARY", "-c", "src/ops.cpp"]},
 {"directory": ".", "file": "src/use.cpp", "arguments": ["c++", "-I$SMALL_LIBRARY", "-c", "src/use.cpp"]}]
END
