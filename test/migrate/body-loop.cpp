// A part that a loop reads is fetched once, before it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset, float factor) {
  for (sd::LongType i = 0; i < shape::length(shapeInfo); i++)
    static_cast<float*>(data)[offset + shape::getIndexOffset(i, shapeInfo)] *= factor;
}
// CHECK:      void scale(OpaqueNDArray array, float factor) {
// CHECK-NEXT:   float* data = array->bufferAsT<float>();
// CHECK-NEXT:   const sd::LongType* shapeInfo = array->shapeInfo();
// CHECK-NEXT:   for (sd::LongType i = 0; i < shape::length(shapeInfo); i++)
// CHECK-NOT:    array->
// CHECK:          data[shape::getIndexOffset(i, shapeInfo)] *= factor;

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 5, 3, -2);
  scale(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), 10);
  print(whole);
}
