// Some calls pass parts that make no array.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

void noShape(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  static_cast<float*>(x)[xOffset] = xShapeInfo ? shape::length(xShapeInfo) : 1;
}
void noData(const sd::LongType* xShapeInfo, void* x = nullptr, sd::LongType xOffset = 0) {
  if (x) static_cast<float*>(x)[xOffset] = shape::length(xShapeInfo);
}
void noBuffer(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  if (dbX) *static_cast<float*>(dbX->primary()) = shape::length(hXShapeInfo);
}

void run(sd::NDArray& a) {
  noShape(a.buffer(), nullptr, 0);
  noData(a.shapeInfo());
  noBuffer(nullptr, a.shapeInfo(), nullptr);
}
// CHECK:      Can convert 0 of 3 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-call (3): pass the parts of one array there
// CHECK-NEXT:   .cpp:16:3: noShape: the shape that it passes may be null
// CHECK-NEXT:   .cpp:17:3: noData: it leaves a part to a default argument
// CHECK-NEXT:   .cpp:18:3: noBuffer: the function tests its buffer, and an array with elements cannot be without one
