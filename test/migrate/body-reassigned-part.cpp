// A part that the body changes becomes a local of the same name.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float sum(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  float total = 0;
  for (sd::LongType left = shape::length(shapeInfo); left > 0; left--) total += static_cast<float*>(data)[offset++];
  return total;
}
// CHECK:     float sum(OpaqueNDArray array) {
// CHECK-DAG:   data = array->dataBuffer()->primary
// CHECK-DAG:   sd::LongType offset = array->offset();
// CHECK:       [offset++];

float last(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  data = static_cast<float*>(data) + offset;
  return static_cast<float*>(data)[shape::length(shapeInfo) - 1];
}
// CHECK:      float last(OpaqueNDArray array) {
// CHECK-NEXT:   void* data = array->

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", sum(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
