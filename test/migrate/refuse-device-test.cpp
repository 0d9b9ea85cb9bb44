// A handle's device shape is never null, nor is its device pointer in a dialect that falls back to the host
// and has no function for the pointer as it is.
// RUN: %migrate %s %t --only '*' | FileCheck %s
//--- .ndmigrate.yaml
version: 1
array:
  deviceDataFallsBackToHost: true
support: {devicePointer: {function: ""}}
//--- ops.cpp
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

extern "C" bool hasShape(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  return dXShapeInfo != nullptr && shape::length(hXShapeInfo) > 0;
}
extern "C" bool hasData(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  return dbX->special() != nullptr && shape::length(hXShapeInfo) > 0;
}
// CHECK:      bool hasShape(OpaqueNDArray x, const sd::LongType* dXShapeInfo) {
// CHECK:      Converted 1 of 2 functions
// CHECK:      Held back, unsupported-use (1)
// CHECK-NEXT:   ops.cpp:8:10: hasData: it tests the device pointer, which an array never leaves null
