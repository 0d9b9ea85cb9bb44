// A shape that is written through a subscript keeps its type.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;

float shorten(void* x, LongType* xShapeInfo, LongType xOffset) {
  xShapeInfo[1] -= 1;
  float total = 0;
  for (LongType i = 0; i < shape::length(xShapeInfo); i++) total += static_cast<float*>(x)[xOffset + i];
  return total;
}
// CHECK: LongType* xShapeInfo = const_cast<sd::LongType*>(x->shapeInfo());

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", shorten(view.dataBuffer()->primary(), const_cast<LongType*>(view.shapeInfo()), view.offset()));
}
// CHECK: Converted 1 of 1 function
