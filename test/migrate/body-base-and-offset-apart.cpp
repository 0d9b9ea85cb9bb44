// A body that needs the storage's start, or the offset itself, still gets them.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void describe(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  float* own = static_cast<float*>(x) + xOffset;
  // CHECK: float* own = static_cast<float*>(x->dataBuffer()->primary()) + x->offset();
  float start = *static_cast<float*>(x);
  // CHECK-NEXT: float start = *{{.*}}x->dataBuffer()->primary
  std::printf("%lld from %g, %lld after %g\n", shape::length(xShapeInfo), *own, xOffset, start);
  // CHECK-NEXT: shape::length(x->shapeInfo()), *own, x->offset(), start);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  describe(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: describe(&view);
  describe(view.buffer(), view.shapeInfo(), 0);
  // CHECK-NEXT: describe(sd::interop::ArrayOverPointer(view.buffer(), view.shapeInfo()));
}
