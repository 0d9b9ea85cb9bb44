// One call in a template cannot be edited for some instantiations only.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

struct Dense {
  static float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
    return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
  }
};
struct Constant {
  static float last(...) { return 1; }
};

template <typename Kind>
float top(sd::NDArray& a) {
  return Kind::last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset());
}

float both(sd::NDArray& a) { return top<Dense>(a) + top<Constant>(a); }
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, conflicting-edits (1): give each instantiation or configuration its own code there
// CHECK-NEXT:   .cpp:15:16: Dense::last: this call needs different edits in different instantiations
