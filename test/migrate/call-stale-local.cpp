// A local is no longer an array's part once either of them has changed.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray whole = counting(8), view = window(whole, 2, 3);
  sd::LongType next = view.offset();
  next++;
  show(view.dataBuffer()->primary(), view.shapeInfo(), next);
  // CHECK: show(sd::interop::ArrayOverPointer(view.dataBuffer()->primary(), view.shapeInfo(), next));

  const sd::LongType earlier = view.offset();
  view = window(whole, 4, 3);
  show(view.dataBuffer()->primary(), view.shapeInfo(), earlier);
  // CHECK: show(sd::interop::ArrayOverPointer(view.dataBuffer()->primary(), view.shapeInfo(), earlier));

  sd::NDArray* current = &view;
  const sd::LongType before = current->offset();
  current = &whole;
  show(current->dataBuffer()->primary(), view.shapeInfo(), before);
  // CHECK: show(sd::interop::ArrayOverPointer(current->dataBuffer()->primary(), view.shapeInfo(), before * sizeof(float),
}
