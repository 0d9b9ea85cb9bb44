// One text makes two functions, and they need different edits.
// RUN: %migrate %s %t | FileCheck %s
//--- kernel.h
static float last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<const Real*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
//--- main.cpp
#include <fixture.h>
namespace single {
typedef float Real;
#include "kernel.h"
}
namespace bytes {
typedef unsigned char Real;
#include "kernel.h"
}
int main() {
  sd::NDArray a = window(counting(8), 5, 3);
  std::printf("%g %g\n", single::last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()),
              bytes::last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()));
}
// CHECK: Held back, conflicting-edits (2)
