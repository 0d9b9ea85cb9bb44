// What an inactive #if mentions cannot be checked: a call, or a use of the interop buffer.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

float exec(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
#ifdef __CUDABLAS__
  return last(dbX->special(), dXShapeInfo, 0);
#else
  return static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1];
#endif
}
// CHECK:      Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, uncovered-mention (2)
// CHECK-NEXT:   .cpp:11:10: last: it is mentioned in an inactive #if
// CHECK-NEXT:   .cpp:9:7: exec: its body uses the interop buffer in code that no compile command covers
