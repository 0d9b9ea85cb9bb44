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
void twoShapes(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  *static_cast<float*>(dbX->primary()) = shape::length(hXShapeInfo) + shape::length(dXShapeInfo);
}

void run(sd::NDArray& a, sd::NDArray& b, OpaqueDataBuffer* buffer) {
  noShape(a.buffer(), nullptr, 0);
  noData(a.shapeInfo());
  noBuffer(nullptr, a.shapeInfo(), nullptr);
  twoShapes(buffer, a.shapeInfo(), b.specialShapeInfo());
}
// CHECK:      Can convert 0 of 4 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-call (4): pass the parts of one array there
// CHECK-NEXT:   .cpp:19:3: noShape: it passes parts of an array with no shape
// CHECK-NEXT:   .cpp:20:3: noData: it leaves the data to a default argument
// CHECK-NEXT:   .cpp:21:3: noBuffer: it passes no buffer for a shape that has elements
// CHECK-NEXT:   .cpp:22:3: twoShapes: the device shape that it passes is not the host shape's twin
