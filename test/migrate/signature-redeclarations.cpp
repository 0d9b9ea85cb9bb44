// Every declaration changes with the definition, and one that names no part names no handle.
// RUN: %migrate %s %t | FileCheck %s
//--- sum.h
#include <array/NDArray.h>
float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
// CHECK: float sum(const sd::NDArray* x);
//--- sum.cpp
#include "sum.h"
float sum(const void*, const sd::LongType*, sd::LongType);
// CHECK: float sum(const sd::NDArray*);
float sum(const void* input, const sd::LongType* inputShapeInfo, sd::LongType inputOffset) {
  // CHECK-NEXT: float sum(const sd::NDArray* x) {
  const float* values = static_cast<const float*>(input) + inputOffset;
  return values[0] + values[shape::getIndexOffset(1, inputShapeInfo)];
}
//--- main.cpp
#include <fixture.h>

#include "sum.h"

class Auditor {
  friend float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: friend float sum(const sd::NDArray* x);
};

int main() {
  extern float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: extern float sum(const sd::NDArray* x);
  sd::NDArray view = window(counting(6), 1, 2, 3);
  std::printf("%g\n", sum(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: std::printf("%g\n", sum(&view));
}
