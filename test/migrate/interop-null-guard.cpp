// An empty array comes as a null buffer with a real shape, so a guard tests the storage and not the handle.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  void* host = dbX != nullptr ? dbX->primary() : nullptr;
  // CHECK: void* host = x->buffer();
  void* device = dbX != nullptr ? dbX->special() : nullptr;
  // CHECK-NEXT: void* device = x->dataBuffer() != nullptr ? x->specialBuffer() : nullptr;
  std::printf("%lld elements, on the device: %d\n", shape::length(hXShapeInfo), device != nullptr);
  if (!dbX) return;
  // CHECK: if (!x->dataBuffer()) return;
  std::printf("from %g\n", *static_cast<float*>(host));
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3), empty = sd::NDArrayFactory::empty<float>();
  OpaqueDataBuffer whole(view.dataBuffer());
  OpaqueDataBuffer tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  show(&tail, view.shapeInfo(), nullptr);
  const sd::LongType none[] = {1, 0, 1, ARRAY_FLOAT | ARRAY_EMPTY, 1, 'c'};
  show(nullptr, none, nullptr);
  // CHECK: show(sd::interop::ArrayOverBuffer(nullptr, none));
}
