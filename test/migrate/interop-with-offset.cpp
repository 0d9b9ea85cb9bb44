// An offset beside the buffer is added to the one inside it.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo, sd::LongType xOffset) {
  const float* values = static_cast<float*>(dbX->primary()) + xOffset;
  std::printf("%g\n", values[shape::length(hXShapeInfo) - 1]);
}
// CHECK:      void show(OpaqueNDArray x) {
// CHECK-NEXT:   const float* values = x->bufferAsT<float>();

int main() {
  sd::NDArray view = window(counting(8), 2, 3);
  OpaqueDataBuffer whole(view.dataBuffer());
  OpaqueDataBuffer tail(&whole, 7 * sizeof(float), sizeof(float));
  show(&tail, view.shapeInfo(), nullptr, 3);
  // CHECK: show(sd::interop::ArrayOverBuffer(&tail, view.shapeInfo(), 3 * sizeof(float), /*inBytes=*/true));
  sd::NDArray other = window(counting(8), 4, 2);
  OpaqueDataBuffer otherBuf(other.dataBuffer());
  show(&otherBuf, other.shapeInfo(), nullptr, other.offset());
  // CHECK: show(&other);
}
