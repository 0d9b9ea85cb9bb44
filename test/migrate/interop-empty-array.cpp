// No buffer, with the shape of an array that was made empty, is an empty array.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  // CHECK: void show(OpaqueNDArray x) {
  const void* host = dbX != nullptr ? dbX->primary() : nullptr;
  std::printf("%lld elements, with data: %d\n", shape::length(hXShapeInfo), host != nullptr);
}

int main() {
  auto empty = sd::NDArrayFactory::empty<float>();
  show(nullptr, empty.shapeInfo(), nullptr);
}
// CHECK: Converted 1 of 1 function: 1 call
