// A function whose address is taken stays. Its converted caller unpacks the handle for it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

void trace(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: void trace(OpaqueNDArray x) {
  show(x, xShapeInfo, xOffset);
  // CHECK: show(x->dataBuffer()->primary(), x->shapeInfo(), x->offset());
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  auto callback = &show;
  callback(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  trace(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
}
// CHECK:      Converted 1 of 2 functions
// CHECK:      Held back, address-taken (1): point to a lambda that calls the function instead
// CHECK-NEXT:   refuse-address-taken.cpp:14:20: show: its address is taken
