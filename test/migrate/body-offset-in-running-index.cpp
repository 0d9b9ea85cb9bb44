// An offset that starts a running index, or picks between two sums, is still counted once.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* data, const sd::LongType* shapeInfo, sd::LongType offset, bool fromEnd) {
  // CHECK: void show(OpaqueNDArray array, bool fromEnd) {
  const float* values = static_cast<float*>(data);
  const sd::LongType length = shape::length(shapeInfo);
  std::printf("%g\n", values[fromEnd ? offset + length - 1 : offset]);
  for (sd::LongType at = offset; at < offset + length; at++) std::printf("%g\n", values[at]);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  show(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), true);
  // CHECK: show(&view, true);
}
