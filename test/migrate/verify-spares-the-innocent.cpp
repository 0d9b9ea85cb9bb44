// An error that only follows from another function's edits is not held against the function that it lies in.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

template <typename T>
const char* count(const T&) {
  return "something else";
}
long count(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: long count(void* x,
  return (static_cast<float*>(x) + xOffset)[0] > 0 ? shape::length(xShapeInfo) : 0;
}

float at(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, long i) {
  // CHECK: float at(OpaqueNDArray x, long i) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(i, xShapeInfo)];
}

int main() {
  float loose[] = {1, 2, 3, 4};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  const auto length = count(loose, three, 1);
  std::printf("%g\n", at(loose, three, 1, length - 1));
}
// CHECK:      Converted 1 of 2 functions
// CHECK:      Held back, failed-verification (1)
// CHECK-NEXT:   count: after the edits, a call of 'count'
