// A view can be made over a scalar, no elements, a backward walk and a broadcast.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float sum(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  float total = 0;
  for (sd::LongType i = 0; i < shape::length(xShapeInfo); i++)
    total += static_cast<const float*>(x)[xOffset + shape::getIndexOffset(i, xShapeInfo)];
  return total;
}

int main() {
  const float loose[] = {1, 2, 4, 8, 16};
  const sd::LongType scalar[] = {0, 1, 1, ARRAY_FLOAT, 1, 'c'}, none[] = {1, 0, 1, ARRAY_FLOAT, 1, 'c'};
  const sd::LongType backward[] = {1, 3, -1, ARRAY_FLOAT, 0, 'c'}, repeated[] = {2, 3, 2, 0, 1, ARRAY_FLOAT, 0, 'c'};
  std::printf("%g %g\n", sum(loose, scalar, 4), sum(nullptr, none, 0));
  std::printf("%g %g\n", sum(loose, backward, 3), sum(loose, repeated, 2));
}
// CHECK: Converted 1 of 1 function: 4 calls, 4 new views
