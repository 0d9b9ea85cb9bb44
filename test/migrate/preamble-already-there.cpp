// A file that sees the typedef gets no second one.
// RUN: %migrate %s %t | FileCheck %s
#include <array/OpaqueNDArray.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK:      === preamble-already-there.cpp
// CHECK-NEXT: // A file
// CHECK-NEXT: #include <array/OpaqueNDArray.h>
// CHECK-EMPTY:
// CHECK-NEXT: float last(OpaqueNDArray x) {
