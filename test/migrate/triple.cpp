// Data, shape and offset become one handle, and the parts of one array become that array.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void negate(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  float* first = static_cast<float*>(data) + offset;
  *first = -*first;
  std::printf("negated 1 of %lld\n", shape::length(shapeInfo));
}
// CHECK:      void negate(OpaqueNDArray [[X:[a-z]+]]) {
// CHECK-NEXT:   float* first = [[X]]->bufferAsT<float>();
// CHECK:        shape::length([[X]]->shapeInfo())

int main() {
  sd::NDArray whole = counting(6);
  sd::NDArray odd = window(whole, 2, 2, 2);
  negate(odd.dataBuffer()->primary(), odd.shapeInfo(), odd.offset());
  // CHECK: negate(&odd);
  print(whole);
}
