// With a handle, a method must not come to override another, or to be overridden.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

struct Base {
  virtual ~Base() {}
  virtual float down(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
  virtual float up(sd::NDArray*) { return -1; }
  virtual float both(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
};
struct Middle : Base {};
struct Derived : Middle {
  float down(sd::NDArray*) { return -2; }
  float up(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
  float both(const void* x, const LongType* xShapeInfo, LongType xOffset) override { return -LAST; }
};

int main() {
  sd::NDArray a = window(counting(6), 2, 3);
  Derived derived;
  Base& base = derived;
  std::printf("%g %g %g\n", base.down(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()), base.up(&a),
              base.both(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()));
}
// CHECK:     Converted 1 of 3 functions
// CHECK:     Held back, overload-clash (2)
// CHECK-DAG: Base::down
// CHECK-DAG: Derived::up
