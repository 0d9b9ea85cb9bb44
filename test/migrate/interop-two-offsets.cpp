// A body that tells the buffer's offset from the one beside it needs both, so the second stays a parameter.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

float rise(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo, sd::LongType xOffset) {
  const float* values = static_cast<float*>(dbX->primary()) + xOffset;
  return values[shape::length(hXShapeInfo) - 1] - *static_cast<float*>(dbX->primary());
}
// CHECK:      float rise(OpaqueNDArray x, sd::LongType xOffset) {
// CHECK-NEXT:   const float* values = x->bufferAsT<float>() + xOffset;
