// A file that is included is a header, whatever its extension, also within a namespace or a class.
// RUN: %migrate %s %t | FileCheck %s
// RUN: %migrate %s %t --compat shim | FileCheck %s --check-prefixes=CHECK,SHIM
//--- ops.h
#pragma once
#include <array/NDArray.h>

template <typename T>
T last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);

#include "ops.ipp"
#include "ops.tpp"

namespace ops {
#include "ops.inl"
}

struct Reader {
#include "reader.inc"
};
//--- ops.tpp
template <typename T>
T last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return static_cast<const T*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}
inline float second(const float* values, const sd::LongType* info) { return first(values + 1, info, 0); }
//--- ops.ipp
static float first(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return static_cast<const float*>(x)[xOffset + shape::getIndexOffset(0, xShapeInfo)];
}
inline float third(const float* values, const sd::LongType* info) { return first(values + 2, info, 0); }
//--- ops.inl
inline float middle(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return static_cast<const float*>(x)[xOffset + shape::length(xShapeInfo) / 2];
}
//--- reader.inc
float read(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) const {
  return static_cast<const float*>(x)[xOffset + shape::getIndexOffset(1, xShapeInfo)];
}
//--- main.cpp
#include <fixture.h>

#include "ops.h"

int main() {
  sd::NDArray view = window(counting(8), 2, 3);
  const float* base = view.dataBuffer()->primaryAsT<float>();
  const sd::LongType* info = view.shapeInfo();
  std::printf("%g %g %g ", last<float>(base, info, 2), second(base, info), third(base, info));
  std::printf("%g %g\n", ops::middle(base, info, 1), Reader().read(base, info, 3));
}
// CHECK: Converted 4 of 4 functions
// SHIM: The old signatures stay as 4 shims
