// A handle's device shape is never null, nor is its device pointer in a dialect that falls back to the host.
// RUN: %migrate %s %t --only '*' | FileCheck %s
//--- .ndmigrate.yaml
version: 1
array:
  deviceDataFallsBackToHost: true
//--- ops.cpp
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

extern "C" bool hasShape(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  return dXShapeInfo != nullptr && shape::length(hXShapeInfo) > 0;
}
extern "C" bool hasData(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  return dbX->special() != nullptr && shape::length(hXShapeInfo) > 0;
}
// CHECK:      Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-use (2)
// CHECK-NEXT:   ops.cpp:5:10: hasShape: it tests the device shape, which a handle never leaves null
// CHECK-NEXT:   ops.cpp:8:10: hasData: it tests the device pointer, which an array never leaves null
