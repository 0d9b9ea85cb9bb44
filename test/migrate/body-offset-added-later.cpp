// An offset that is added at each subscript of a local goes, as the local now includes it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void square(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  auto values = reinterpret_cast<float*>(data);
  const sd::LongType length = shape::length(shapeInfo);
  for (sd::LongType i = 0; i < length; i++) values[offset + i] *= values[i + offset];
}
// CHECK:      void square(OpaqueNDArray array) {
// CHECK-NEXT:   auto values = array->bufferAsT<float>();
// CHECK-NEXT:   const sd::LongType length = shape::length(array->shapeInfo());
// CHECK-NEXT:   for (sd::LongType i = 0; i < length; i++) values[i] *= values[i];

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 2, 3);
  square(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  print(whole);
}
