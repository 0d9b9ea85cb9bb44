// A function whose edits do not compile is dropped, and the rest goes on.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float last(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

#define offset() 0
float second(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float second(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("from %lld\n", xOffset);
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(1, xShapeInfo)];
}
#undef offset

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: last(&view)
  std::printf("%g\n", second(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK-NEXT: second(view.dataBuffer()->primary(), view.shapeInfo(), view.offset())
}
// CHECK:      Converted 1 of 2 functions
// CHECK:      Held back, failed-verification (1): convert the function by hand, and please report this case
// CHECK-NEXT:   .cpp:9:7: second: the edited code does not compile:
