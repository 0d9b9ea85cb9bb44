// An extern "C" function is on the boundary, so even its pair converts. The typedef stays outside the block.
// RUN: %migrate %s %t | FileCheck %s
//--- api.h
#include <system/common.h>

#ifdef __cplusplus
extern "C" {
#endif
float lastOf(const void* x, const sd::LongType* xShapeInfo);
#ifdef __cplusplus
}
#endif
// CHECK: typedef sd::NDArray* OpaqueNDArray;
// CHECK: #ifdef __cplusplus
// CHECK-NEXT: extern "C" {
// CHECK: float lastOf(OpaqueNDArray x);
//--- main.cpp
#include <fixture.h>

#include "api.h"

extern "C" float lastOf(const void* x, const sd::LongType* xShapeInfo) {
  // CHECK: extern "C" float lastOf(OpaqueNDArray x) {
  return static_cast<const float*>(x)[shape::length(xShapeInfo) - 1];
}

int main() {
  const sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", lastOf(view.buffer(), view.shapeInfo()));
  // CHECK: lastOf(const_cast<sd::NDArray*>(&view))
}
// CHECK: Callers in other languages must follow 1 changed boundary function.
