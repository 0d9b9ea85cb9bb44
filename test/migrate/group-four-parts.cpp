// Host and device parts make one handle. Null device parts mean "not needed here".
// RUN: %migrate %s %t | FileCheck %s
//--- NativeOps.h
#include <array/NDArray.h>
void bump(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo, float by);
// CHECK: void bump(OpaqueNDArray x, float by);
//--- main.cpp
#include <fixture.h>

#include "NativeOps.h"

void bump(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo, float by) {
  static_cast<float*>(hX)[shape::length(hXShapeInfo) - 1] += by;
}
// CHECK: x->bufferAsT<float>()[shape::length(x->shapeInfo()) - 1] += by;

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 2, 3);
  bump(view.buffer(), view.shapeInfo(), view.specialBuffer(), view.specialShapeInfo(), 10);
  // CHECK: bump(&view, 10);
  bump(view.buffer(), view.shapeInfo(), nullptr, nullptr, 100);
  // CHECK-NEXT: bump(&view, 100);
  print(whole);
}
