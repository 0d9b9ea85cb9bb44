// Data that was const stays so off the boundary, whatever the callers hold.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void copyLast(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, void* z,
              const sd::LongType* zShapeInfo, sd::LongType zOffset) {
  (static_cast<float*>(z) + zOffset)[shape::length(zShapeInfo) - 1] =
      (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: void copyLast(const sd::NDArray* x, OpaqueNDArray z) {

extern "C" float last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: float last(OpaqueNDArray x) {

int main() {
  sd::NDArray a = counting(3), b = counting(5);
  copyLast(a.dataBuffer()->primary(), a.shapeInfo(), a.offset(), b.dataBuffer()->primary(), b.shapeInfo(), b.offset());
  // CHECK: copyLast(&a, &b);
  std::printf("%g\n", last(b.dataBuffer()->primary(), b.shapeInfo(), b.offset()));
}
