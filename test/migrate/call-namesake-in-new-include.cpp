// An include that the migration adds brings a namesake and its calls, which are no redirected calls.
// RUN: %migrate %s %t | FileCheck %s
//--- ops.cpp
#include <helpers/shape.h>
extern "C" float lengthOf(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
//--- main.cpp
#include <fixture.h>
namespace api {
extern "C" float lengthOf(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
}
int main() {
  sd::NDArray a = window(counting(6), 2, 3);
  std::printf("%g\n", api::lengthOf(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()));
}
// CHECK: api::lengthOf(&a)
// CHECK: Converted 1 of 1 function
