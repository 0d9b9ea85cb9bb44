// A call that cannot be rewritten stays on the shim. A definition out of sight, or a virtual function, still waits.
// RUN: %migrate %s %t --compat shim | FileCheck %s
//--- main.cpp
#include <fixture.h>
using sd::LongType;

float first(void* x, const LongType* xShapeInfo, LongType xOffset) { return (static_cast<float*>(x) + xOffset)[xShapeInfo[1] - 1]; }
float twin(void* x, const LongType* xShapeInfo, LongType xOffset) { return (static_cast<float*>(x) + xOffset)[0]; }
struct Reader {
  virtual float read(void* x, const LongType* xShapeInfo, LongType xOffset) { return (static_cast<float*>(x) + xOffset)[0]; }
};
#define FIRST(a) first(a.dataBuffer()->primary(), a.shapeInfo(), a.offset())

int main() {
  auto all = sd::NDArrayFactory::create<float>('c', {4}, {1, 2, 3, 4});
  sd::NDArray a = all.slice(0, 1, 3);
  std::printf("%g %g\n", FIRST(a), first(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()));
  // CHECK: FIRST(a), first(&a));
}
//--- other.cu
float twin(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return first(x, xShapeInfo, xOffset); }
// CHECK: Converted 1 of 3 functions
// CHECK: other.cu:1:7: twin: it is mentioned in a file that no compile command covers
// CHECK: Held back, no-shim (1)
// CHECK: These uses stay on a shim:
// CHECK-NEXT: main.cpp:{{.*}} first: a macro or a parameter pack makes a call to it
// CHECK-NEXT: other.cu:{{.*}} first: it is mentioned in a file
