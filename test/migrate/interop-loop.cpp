// The buffer's data is fetched once before a loop, and before the pragma that belongs to the loop.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void clear(OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo) {
  const sd::LongType length = shape::length(hZShapeInfo);
#pragma omp simd
  for (sd::LongType i = 0; i < length; i++) static_cast<float*>(dbZ->primary())[i] = 0;
}
// CHECK:      const sd::LongType length = shape::length(z->shapeInfo());
// CHECK-NEXT: zData = z->buffer
// CHECK-NEXT: #pragma omp simd
// CHECK-NEXT: for (sd::LongType i = 0; i < length; i++) {{.*}}zData

int main() {
  sd::NDArray all = counting(6), view = window(all, 2, 3);
  OpaqueDataBuffer whole(all.dataBuffer());
  OpaqueDataBuffer tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  clear(&tail, view.shapeInfo(), nullptr);
  print(all);
}
