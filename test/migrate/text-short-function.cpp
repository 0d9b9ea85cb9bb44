// A function that becomes short enough for one line is never left half joined.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: float last(OpaqueNDArray x) {{[{]( return .*; [}])?$}}
