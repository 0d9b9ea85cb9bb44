// A body that tells the buffer's offset from the one beside it needs both, and a handle has one.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

float rise(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo, sd::LongType xOffset) {
  const float* values = static_cast<float*>(dbX->primary()) + xOffset;
  return values[shape::length(hXShapeInfo) - 1] - *static_cast<float*>(dbX->primary());
}
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-use (1)
// CHECK-NEXT:   .cpp:5:7: rise: it tells the buffer's offset from the one beside it; a handle has one
