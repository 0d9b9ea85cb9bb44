// Code that only looks at a buffer is lent one, at the array's offset.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

float firstOf(OpaqueDataBuffer* buffer) { return *static_cast<float*>(buffer->primary()); }
// CHECK: float firstOf(OpaqueDataBuffer* buffer) {

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%lld from %g\n", shape::length(hXShapeInfo), firstOf(dbX));
  // CHECK: firstOf(sd::interop::BorrowedBuffer(x))
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  OpaqueDataBuffer whole(view.dataBuffer());
  OpaqueDataBuffer tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  show(&tail, view.shapeInfo(), nullptr);
}
