// Loose parts of an optional array become a view, or a null handle when there is no shape.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  if (x == nullptr) return -1;
  return static_cast<const float*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}
// CHECK:      float last(const sd::NDArray* x) {
// CHECK-NEXT:   const void* xData = x != nullptr ? x->buffer() : nullptr;

float afterFirst(const float* values, const sd::LongType* info) { return last(values, info, 1); }
// CHECK: last(info != nullptr ? sd::interop::ArrayOverPointer(values, info, 1 * sizeof(float), /*inBytes=*/true)
// CHECK-NEXT: : static_cast<sd::NDArray*>(nullptr))

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 2, 2);
  std::printf("%g %g\n", afterFirst(view.bufferAsT<float>(), view.shapeInfo()), afterFirst(nullptr, nullptr));
}
