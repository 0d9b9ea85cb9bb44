// An integer that is added on each pass of a loop is a stride. One that is added once to a fresh index is an offset.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>
using sd::LongType;

float byIndex(const void* vx, const LongType* xShapeInfo, int incx) {
  float sum = 0;
  for (LongType i = 0, at = 0; i < shape::length(xShapeInfo); i++, at += incx) sum += static_cast<const float*>(vx)[at];
  return sum;
}
// CHECK: float byIndex(const void* vx, const LongType* xShapeInfo, int incx) {

float byPointer(const void* vx, const LongType* xShapeInfo, int incx) {
  auto x = static_cast<const float*>(vx);
  for (LongType i = 1; i < shape::length(xShapeInfo); i++) x += incx;
  return *x;
}
// CHECK: float byPointer(const void* vx, const LongType* xShapeInfo, int incx) {

void clear(void* vx, const LongType* xShapeInfo, LongType from) {
  for (LongType i = 0; i < shape::length(xShapeInfo); i++) {
    LongType at = shape::getIndexOffset(i, xShapeInfo);
    at += from;
    static_cast<float*>(vx)[at] = 0;
  }
}
// CHECK: void clear(OpaqueNDArray x) {
