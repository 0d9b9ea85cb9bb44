// --only picks functions by qualified name, and converts a kernel's pair too.
// RUN: %migrate %s %t --only 'ops::l*' --only kernel | FileCheck %s
// RUN: %migrate %s %t --only absent | FileCheck %s --check-prefix=NONE
// NONE: No chosen function takes an array in pieces.
#include <fixture.h>

float kernel(void* x, const sd::LongType* xShapeInfo) { return static_cast<float*>(x)[shape::length(xShapeInfo) - 1]; }
// CHECK: float kernel(OpaqueNDArray x) {

namespace ops {
float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float last(OpaqueNDArray x) {
  return kernel(static_cast<float*>(x) + xOffset, xShapeInfo);
  // CHECK: return kernel(x);
}
}  // namespace ops

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return ops::last(x, xShapeInfo, xOffset);
  // CHECK: return ops::last(sd::interop::ArrayOverPointer(x, xShapeInfo, xOffset * sizeof(float), /*inBytes=*/true));
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
