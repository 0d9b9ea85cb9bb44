// Each of the buffer's accessors becomes the array's, in the same unit.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  const size_t bytes = dbX->byteOffset();
  // CHECK: const size_t bytes = x->offset() * x->sizeOfT();
  const size_t elements = dbX->offset();
  // CHECK-NEXT: const size_t elements = {{.*}}x->offset()
  const float start = *dbX->dataBuffer()->primaryAsT<float>();
  // CHECK-NEXT: const float start = *x->dataBuffer()->primaryAsT<float>();
  const sd::LongType length = shape::length(dXShapeInfo);
  // CHECK-NEXT: const sd::LongType length = shape::length(x->specialShapeInfo());
  std::printf("%zu %zu %g %lld %lld\n", bytes, elements, start, length, shape::rank(hXShapeInfo));
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  OpaqueDataBuffer whole(view.dataBuffer());
  OpaqueDataBuffer tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  show(&tail, view.shapeInfo(), view.specialShapeInfo());
}
