// A local is no longer an array's part once a callee, an alias or a later pass of a loop may have rebound the array.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: void show(OpaqueNDArray x) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

sd::NDArray whole = counting(12);
void advance(sd::NDArray& view) { view = window(whole, view.offset() + 2, 2); }

int main() {
  sd::NDArray a = window(whole, 1, 2), b = a, c = a;
  const sd::LongType aStart = a.offset();
  advance(a);
  show(a.dataBuffer()->primary(), a.shapeInfo(), aStart);

  sd::NDArray& alias = b;
  const sd::LongType bStart = b.offset();
  alias = a;
  show(b.dataBuffer()->primary(), b.shapeInfo(), bStart);

  const sd::LongType cStart = c.offset();
  for (int pass = 0; pass < 2; pass++) {
    show(c.dataBuffer()->primary(), c.shapeInfo(), cStart);
    c = a;
  }
}
// CHECK: 3 calls, 3 new views
