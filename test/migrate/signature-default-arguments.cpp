// A defaulted offset is passed on for the caller, and other defaults stay.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void scale(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset = 1, float factor = 2);
// CHECK: void scale(OpaqueNDArray x, float factor = 2);

void scale(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, float factor) {
  // CHECK: void scale(OpaqueNDArray x, float factor) {
  (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] *= factor;
}

int main() {
  sd::NDArray whole = counting(6);
  sd::NDArray view = window(whole, 2, 3);
  scale(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: scale(&view);
  scale(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), 10);
  // CHECK-NEXT: scale(&view, 10);
  scale(view.buffer(), view.shapeInfo());
  // CHECK-NEXT: scale(sd::interop::ArrayOverPointer(view.buffer(), view.shapeInfo(), 1));
  print(whole);
}
