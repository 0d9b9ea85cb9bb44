// The parts were copies. A body that rebinds the caller's array still works on the old one.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

sd::NDArray whole = counting(8), current = window(whole, 1, 2);

void advance() { current = window(whole, 4, 2); }

void showAndAdvance(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  const sd::LongType length = shape::length(xShapeInfo);
  advance();
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[length - 1]);
}
// CHECK: void showAndAdvance(OpaqueNDArray x) {

int main() { showAndAdvance(current.dataBuffer()->primary(), current.shapeInfo(), current.offset()); }
