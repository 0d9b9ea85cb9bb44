// A buffer and two shapes become a handle. A buffer over a fresh array is that array; the local stays, as it closes the storage.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1]);
}
// CHECK: void show(OpaqueNDArray x) {
// CHECK: x->bufferAsT<float>()[shape::length(x->shapeInfo()) - 1]

int main() {
  auto x = sd::NDArrayFactory::create<float>('c', {3}, {4, 5, 6});
  OpaqueDataBuffer xBuf(x.dataBuffer());
  // CHECK: OpaqueDataBuffer xBuf(x.dataBuffer());
  show(&xBuf, x.shapeInfo(), x.specialShapeInfo());
  // CHECK-NEXT: show(&x);
  show(&xBuf, x.shapeInfo(), nullptr);
  // CHECK-NEXT: show(&x);
}
