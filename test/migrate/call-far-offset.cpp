// An offset that only the callee's index brings back into range is not added at the call.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;

float at(const void* x, const LongType* xShapeInfo, LongType xOffset, LongType index) {
  return static_cast<const float*>(x)[xOffset + index] + shape::length(xShapeInfo);
}

int main() {
  float values[] = {1, 2, 3, 4};
  const sd::NDArray a = counting(2);
  const LongType start = 1LL << 50;
  std::printf("%g\n", at(values, a.shapeInfo(), -start, start + 2));
  // CHECK: at(sd::interop::ArrayOverPointer(values, a.shapeInfo(), -start), start + 2)
}
