// A test of the data still tells an empty array, which has no storage.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float lastOr(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, float otherwise) {
  if (x == nullptr) return otherwise;
  // CHECK: if (x->buffer() == nullptr) return otherwise;
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

void show(sd::NDArray a) {
  std::printf("%g\n", lastOr(a.dataBuffer() != nullptr ? a.dataBuffer()->primary() : nullptr, a.shapeInfo(), a.offset(), -1));
  // CHECK: std::printf("%g\n", lastOr(&a, -1));
}

int main() {
  show(window(counting(6), 2, 3));
  show(sd::NDArrayFactory::empty<float>());
}
