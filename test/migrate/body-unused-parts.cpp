// A "(void)part;" that only silenced a warning goes with the part.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

float last(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  (void)dXShapeInfo;
  const sd::LongType length = shape::length(hXShapeInfo);
  return static_cast<float*>(dbX->primary())[length - 1];
}
// CHECK:      float last(OpaqueNDArray x) {
// CHECK-NEXT:   const sd::LongType length = shape::length(x->shapeInfo());
