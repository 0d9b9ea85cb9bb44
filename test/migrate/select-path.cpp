// A PATH picks the functions that it declares. Their callers follow, wherever they are.
// RUN: %migrate %s %t stats | FileCheck %s
//--- stats/last.h
#include <array/NDArray.h>
inline float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: inline float last(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
//--- main.cpp
#include <fixture.h>

#include "stats/last.h"

float second(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float second(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(1, xShapeInfo)];
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: last(&view)
  std::printf("%g\n", second(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
// CHECK: Converted 1 of 1 function
