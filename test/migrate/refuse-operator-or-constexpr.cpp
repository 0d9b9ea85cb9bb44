// Operators and constexpr functions are left to be converted by hand.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

struct Last {
  float operator()(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) const {
    return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
  }
};

constexpr bool isWhole(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return x != nullptr && xShapeInfo[2] == 1 && xOffset == 0;
}
// CHECK:      Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-signature (2): convert the function by hand
// CHECK-NEXT:   .cpp:5:9: Last::operator(): it is an operator, or constexpr
// CHECK-NEXT:   .cpp:10:16: isWhole: it is an operator, or constexpr
