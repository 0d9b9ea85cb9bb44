// Parts may come in any order, and two arrays may be interleaved.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void axpy(sd::LongType xOffset, sd::LongType zOffset, float alpha, void* x, void* z, const sd::LongType* zShapeInfo,
          const sd::LongType* xShapeInfo) {
  // CHECK: void axpy(float alpha, OpaqueNDArray x, OpaqueNDArray z) {
  const float* in = static_cast<float*>(x) + xOffset;
  float* out = static_cast<float*>(z) + zOffset;
  for (sd::LongType i = 0; i < 2; i++)
    out[shape::getIndexOffset(i, zShapeInfo)] += alpha * in[shape::getIndexOffset(i, xShapeInfo)];
}

int main() {
  sd::NDArray whole = counting(8), a = window(whole, 1, 2), b = window(whole, 4, 2, 3);
  axpy(a.offset(), b.offset(), 10, a.dataBuffer()->primary(), b.dataBuffer()->primary(), b.shapeInfo(), a.shapeInfo());
  // CHECK: axpy(10, &a, &b);
  print(whole);
}
