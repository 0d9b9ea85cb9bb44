// An array takes the place of its parts only if nothing can have changed it since they were read.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
#include <memory>
using sd::LongType;

void show(void* x, const LongType* xShapeInfo, LongType xOffset, int = 0) {
  std::printf("%g\n", static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1]);
}
sd::NDArray whole = counting(8), *watched;
void watch(sd::NDArray& array) { watched = &array; }
int move() { return *watched = window(whole, 5, 2), 0; }

void twice(void* x, const LongType* xShapeInfo, LongType xOffset) {
  show(x, xShapeInfo, xOffset);
  // CHECK: show(x);
  move();
  show(x, xShapeInfo, xOffset);
  // CHECK: show(sd::interop::ArrayOverPointer(xData, xShapeInfo, xOffset
}

int main() {
  sd::NDArray a = window(whole, 1, 2), b = window(whole, 2, 2), c = window(whole, 3, 2);
  watch(a);
  const LongType start = a.offset();
  move();
  show(a.dataBuffer()->primary(), a.shapeInfo(), start);
  // CHECK: show(sd::interop::ArrayOverPointer(a.dataBuffer()->primary(), a.shapeInfo(), start));

  LongType skipped = b.offset();
#ifdef __SANITIZE_ADDRESS__
  skipped++;
#endif
  show(b.dataBuffer()->primary(), b.shapeInfo(), skipped);
  // CHECK: show(sd::interop::ArrayOverPointer(b.dataBuffer()->primary(), b.shapeInfo(), skipped));

  const LongType first = c.offset();
  bool again = true;
repeat:
  show(c.dataBuffer()->primary(), c.shapeInfo(), first);
  // CHECK: show(sd::interop::ArrayOverPointer(c.dataBuffer()->primary(), c.shapeInfo(), first));
  c = window(whole, 6, 2);
  if (again) {
    again = false;
    goto repeat;
  }

  watch(b);
  twice(b.dataBuffer()->primary(), b.shapeInfo(), b.offset());
  // CHECK: twice(&b);
  std::unique_ptr<sd::NDArray> held(new sd::NDArray(window(whole, 4, 2)));
  show((*held).dataBuffer()->primary(), held->shapeInfo(), (*held).offset());
  // CHECK: show(held.get());
}
