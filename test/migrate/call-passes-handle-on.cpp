// A converted function hands its handle straight on, unless it moves the offset.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

void repeat(int times, void* input, const sd::LongType* inputShapeInfo, sd::LongType inputOffset) {
  if (times == 0) return;
  show(input, inputShapeInfo, inputOffset);
  repeat(times - 1, input, inputShapeInfo, inputOffset);
}
// CHECK:      void repeat(int times, OpaqueNDArray input) {
// CHECK-NEXT:   if (times == 0) return;
// CHECK-NEXT:   show(input);
// CHECK-NEXT:   repeat(times - 1, input);

void showNext(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { show(x, xShapeInfo, xOffset + 1); }
// CHECK: void showNext(OpaqueNDArray x) {
// CHECK: show(sd::interop::ArrayOverPointer(

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  repeat(2, view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  showNext(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
}
