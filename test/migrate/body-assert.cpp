// A macro that prints the text of its argument still prints the old names.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <cassert>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  assert(xOffset >= 0 && shape::rank(xShapeInfo) == 1);
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: float last(OpaqueNDArray x) {
// CHECK: sd::LongType xOffset = x->offset();
// CHECK: assert(xOffset >= 0 && shape::rank(xShapeInfo) == 1);

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
