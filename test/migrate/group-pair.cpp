// A pointer and a shape convert on the boundary. The kernel behind it keeps its raw pointer.
// RUN: %migrate %s %t | FileCheck %s
//--- NativeOps.h
#include <array/NDArray.h>
void fill(void* z, const sd::LongType* zShapeInfo, float value);
// CHECK: void fill(OpaqueNDArray z, float value);
//--- main.cpp
#include <fixture.h>

#include "NativeOps.h"

void fillKernel(void* z, const sd::LongType* zShapeInfo, float value) {
  // CHECK: void fillKernel(void* z, const sd::LongType* zShapeInfo, float value) {
  for (sd::LongType i = 0; i < shape::length(zShapeInfo); i++)
    static_cast<float*>(z)[shape::getIndexOffset(i, zShapeInfo)] = value;
}

void fill(void* z, const sd::LongType* zShapeInfo, float value) { fillKernel(z, zShapeInfo, value); }
// CHECK: void fill(OpaqueNDArray z, float value) { fillKernel(z->buffer(), z->shapeInfo(), value); }

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 1, 2, 2);
  fill(view.buffer(), view.shapeInfo(), 0);
  // CHECK: fill(&view, 0);
  print(whole);
}
// CHECK: Converted 1 of 1 function
