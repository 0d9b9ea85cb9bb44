// A support class that several units need is defined once, in a header that they share.
// RUN: %migrate %s %t | FileCheck %s
//--- last.h
#pragma once
#include <array/NDArray.h>

inline float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK:     class ArrayOverPointer {
// CHECK:     inline float last(OpaqueNDArray x) {
// CHECK-NOT: class ArrayOverPointer
//--- other.cpp
#include "last.h"
float other(float* loose, const sd::LongType* info) { return last(loose, info, 2); }
// CHECK:     last(ArrayOverPointer(loose, info, 2 * sizeof(float), /*inBytes=*/true))
// CHECK-NOT: class ArrayOverPointer
//--- main.cpp
#include <cstdio>

#include "last.h"
float other(float* loose, const sd::LongType* info);

int main() {
  float loose[] = {1, 2, 3, 4, 5};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  std::printf("%g %g\n", last(loose, three, 1), other(loose, three));
  // CHECK: last(ArrayOverPointer(loose + 1, three))
}
