// A function that only reads takes a const array, if a caller holds one. So does what it calls.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  const float* values = static_cast<const float*>(x) + xOffset;
  return values[shape::length(xShapeInfo) - 1];
}
// CHECK:      float last(const sd::NDArray* x) {
// CHECK-NEXT:   const float* values = x->bufferAsT<float>();

void report(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", last(x, xShapeInfo, xOffset));
}
// CHECK: void report(const sd::NDArray* x) {
// CHECK: last(x)

int main() {
  const sd::NDArray view = window(counting(6), 2, 3);
  report(view.getDataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: report(&view);
}
