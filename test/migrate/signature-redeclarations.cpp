// Every declaration changes with the definition, each in its own names, or in none.
// RUN: %migrate %s %t | FileCheck %s
//--- sum.h
#include <array/NDArray.h>
float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
// CHECK: float sum(OpaqueNDArray x);
//--- sum.cpp
#include "sum.h"
float sum(const void*, const sd::LongType*, sd::LongType);
// CHECK: float sum(OpaqueNDArray);
float sum(const void* input, const sd::LongType* inputShapeInfo, sd::LongType inputOffset) {
  // CHECK-NEXT: float sum(OpaqueNDArray input) {
  const float* values = static_cast<const float*>(input) + inputOffset;
  return values[0] + values[shape::getIndexOffset(1, inputShapeInfo)];
}
//--- main.cpp
#include <fixture.h>

#include "sum.h"

class Auditor {
  friend float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: friend float sum(OpaqueNDArray x);
};

int main() {
  extern float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: extern float sum(OpaqueNDArray x);
  sd::NDArray view = window(counting(6), 1, 2, 3);
  std::printf("%g\n", sum(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: std::printf("%g\n", sum(&view));
}
