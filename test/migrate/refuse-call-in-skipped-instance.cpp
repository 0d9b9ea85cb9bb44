// A unit that never spells the name instantiates a call that the handle's overload would take.
// RUN: %migrate %s %t | FileCheck %s
//--- util.h
#include <fixture.h>
namespace sd {
void forward(void* x, const LongType* xShapeInfo, LongType xOffset);
}
template <class T> void forward(const T&) { std::puts("generic"); }
template <class T> void traceAll(T value) { forward(value); }
//--- other.cpp
#include "util.h"
void other(sd::NDArray& a) { traceAll(&a); }
//--- main.cpp
#include "util.h"
void other(sd::NDArray& a);
void sd::forward(void* x, const LongType* xShapeInfo, LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}
int main() {
  sd::NDArray a = counting(3);
  other(a);
}
// CHECK: Can convert 0 of 1 function
// CHECK-NOT: a template tests how it can be called
