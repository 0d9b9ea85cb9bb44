// A constructor's initialisers run before any local can be declared.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

struct Pair {
  Pair(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset)
      : first(static_cast<float*>(x) + xOffset++), second(static_cast<float*>(x) + xOffset),
        length(shape::length(xShapeInfo)) {}
  float *first, *second;
  sd::LongType length;
};
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-use (1)
// CHECK-NEXT:   .cpp:6:40: Pair::Pair: a part is needed as a variable before the body starts
