// The handle takes no name that a local, a parameter or a member already has.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Shifter {
  float z = 100;

  void shift(void* xBuffer, const sd::LongType* xShapeInfo, sd::LongType xOffset, void* zBuffer,
             const sd::LongType* zShapeInfo, sd::LongType zOffset) {
    const float* x = static_cast<float*>(xBuffer) + xOffset;
    (static_cast<float*>(zBuffer) + zOffset)[shape::length(zShapeInfo) - 1] = x[shape::length(xShapeInfo) - 1] + z;
  }
  // CHECK:      void shift(OpaqueNDArray xArray, OpaqueNDArray zArray) {
  // CHECK-NEXT:   const float* x = xArray->bufferAsT<float>();
};

void put(void* data, const sd::LongType* shapeInfo, sd::LongType offset, const float* array) {
  // CHECK: void put(OpaqueNDArray handle, const float* array) {
  (static_cast<float*>(data) + offset)[shape::length(shapeInfo) - 1] = array[0];
}

int main() {
  sd::NDArray whole = counting(6), a = window(whole, 1, 2), b = window(whole, 3, 2);
  Shifter().shift(a.dataBuffer()->primary(), a.shapeInfo(), a.offset(), b.dataBuffer()->primary(), b.shapeInfo(),
                  b.offset());
  const float seven = 7;
  put(a.dataBuffer()->primary(), a.shapeInfo(), a.offset(), &seven);
  print(whole);
}
