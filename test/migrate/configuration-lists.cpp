// .ndmigrate.yaml names the boundary, the kernels to convert, and the functions and paths to leave.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
version: 1
boundary: [api/*.h]
convert: ["*Kernel"]
keep: [legacy]
exclude: [cuda]
//--- api/exports.h
#include <array/NDArray.h>
float exported(void* x, const sd::LongType* xShapeInfo);
// CHECK: float exported(OpaqueNDArray x);
//--- ops.cpp
#include "api/exports.h"

float inner(void* x, const sd::LongType* xShapeInfo) { return static_cast<float*>(x)[shape::length(xShapeInfo) - 1]; }
// CHECK: float inner(void* x, const sd::LongType* xShapeInfo) {
float lastKernel(void* x, const sd::LongType* xShapeInfo) { return inner(x, xShapeInfo); }
// CHECK-NEXT: float lastKernel(OpaqueNDArray x) { return inner(x->buffer(), x->shapeInfo()); }
float exported(void* x, const sd::LongType* xShapeInfo) { return lastKernel(x, xShapeInfo); }
// CHECK-NEXT: float exported(OpaqueNDArray x) { return lastKernel(x); }
float legacy(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return inner(static_cast<float*>(x) + xOffset, xShapeInfo);
}
// CHECK-NEXT: float legacy(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
//--- cuda/ops.cu
float exported(void* x, const sd::LongType* xShapeInfo) { return 0; }
// CHECK: Converted 2 of 2 functions
