#!/usr/bin/env bash
# Writes exports.cpp into the current folder: for each name, a C function over a triple and a call of it.
set -eu
echo 'version: 1' >.ndmigrate.yaml
{
  echo '#include <array/NDArray.h>'
  for name in "$@"; do
    echo "extern \"C\" float $name(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {"
    echo '  return static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1];'
    echo '}'
    echo "float call_$name(sd::NDArray& a) { return $name(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); }"
  done
} >exports.cpp
echo "[{\"directory\": \".\", \"file\": \"exports.cpp\", \"arguments\": [\"c++\", \"-I$SMALL_LIBRARY\", \"exports.cpp\"]}]" \
  >compile_commands.json
