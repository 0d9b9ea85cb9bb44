// A part that a macro's body names, or an inactive #if, keeps its name and its meaning.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#define ELEMENT(i) static_cast<float*>(data)[offset + (i)]
// CHECK: #define ELEMENT(i) static_cast<float*>(data)[offset + (i)]

float last(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
#ifdef TRACE
  std::printf("rank %lld\n", shapeInfo[0]);
#endif
  return ELEMENT(shape::length(shapeInfo) - 1);
}
// CHECK:      float last(OpaqueNDArray array) {
// CHECK-NEXT:   void* data = array->dataBuffer()->primary();
// CHECK-NEXT:   const sd::LongType* shapeInfo = array->shapeInfo();
// CHECK-NEXT:   sd::LongType offset = array->offset();
// CHECK-NEXT: #ifdef TRACE

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
