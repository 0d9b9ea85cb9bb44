// A part that is taken from a temporary or a conditional is evaluated as it was.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: void show(OpaqueNDArray x) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main(int count, char**) {
  sd::NDArray whole = counting(8), a = window(whole, 1, 2), b = window(whole, 4, 3);
  show(whole.dataBuffer()->primary(), window(whole, 2, 3).shapeInfo(), window(whole, 2, 3).offset());
  // CHECK: show(sd::interop::ArrayOverPointer(whole.dataBuffer()->primary(), window(whole, 2, 3).shapeInfo(),
  const bool first = count > 1;
  show((first ? a : b).dataBuffer()->primary(), (first ? a : b).shapeInfo(), (first ? a : b).offset());
  show(whole.dataBuffer()->primary(), first ? a.shapeInfo() : b.shapeInfo(), first ? a.offset() : b.offset());
  // CHECK: show(sd::interop::ArrayOverPointer(whole.dataBuffer()->primary(), first ? a.shapeInfo() : b.shapeInfo(),
}
