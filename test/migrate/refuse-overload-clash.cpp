// A function stays if an overload has its new signature already, or would get it too.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
float last(sd::NDArray* x) { return last(x->dataBuffer()->primary(), x->shapeInfo(), x->offset()); }

void clear(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) {
  static_cast<float*>(z)[zOffset + shape::getIndexOffset(1, zShapeInfo)] = 0;
}
void clear(void* z, sd::LongType* zShapeInfo, int zOffset) {
  static_cast<float*>(z)[zOffset + shape::getIndexOffset(1, zShapeInfo)] = 0;
}
// CHECK:      Can convert 0 of 3 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, overload-clash (3): rename or remove one of the overloads
// CHECK-NEXT:   .cpp:7:7: last: with a handle it would clash with this overload
// CHECK-NEXT:   .cpp:12:6: clear: with a handle
// CHECK-NEXT:   .cpp:9:6: clear: with a handle
