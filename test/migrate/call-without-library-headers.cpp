// A unit that never includes the library can still declare a function for itself, and call it.
// RUN: %migrate %s %t | FileCheck %s
//--- api.cpp
#include <array/NDArray.h>

extern "C" float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
extern "C" float first(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(0, xShapeInfo)];
}
const long long* threeFloats() {
  static const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  return three;
}
//--- main.cpp
#include <cstdio>

extern "C" float last(void* x, const long long* xShapeInfo, long long xOffset);
extern "C" float first(void* x, const void* xShapeInfo, long xOffset);
const long long* threeFloats();

int main() {
  float values[] = {1, 2, 3, 4};
  std::printf("%g %g\n", last(values, threeFloats(), 1), first(values, threeFloats(), 1));
}
// CHECK: === main.cpp
// CHECK: extern "C" float last(OpaqueNDArray x);
// CHECK: last(sd::interop::ArrayOverPointer(values, threeFloats(), 1 * sizeof(float),
//--- namesake.cpp
static float last(void* x, const long long* xShapeInfo, long long xOffset) {
  // CHECK: static float last(void* x, const long long* xShapeInfo, long long xOffset) {
  return static_cast<float*>(x)[xOffset + xShapeInfo[1] - 1];
}
// CHECK: Converted 1 of 2 functions
// CHECK: main.cpp:4:18: first: it is declared with other parameter types here
