// An error that no diagnostic ties to an edit is found by halving.
// RUN: %migrate %s %t | FileCheck %s
//--- .clang-format
DisableFormat: true
//--- lines.cpp
#include <fixture.h>

float first(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float first(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(0, xShapeInfo)];
}

enum { FirstLine = __LINE__ };
float last(void* x,
           const sd::LongType* xShapeInfo,
           sd::LongType xOffset) { return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]; }
static_assert(__LINE__ == FirstLine + 4, "a tool reads these lines");

// CHECK:      Verification: halving 2 functions.
// CHECK-NEXT: Verification: dropping 1 function, and trying again.
// CHECK:      last: the edited code does not compile: {{.*}} a tool reads these lines
