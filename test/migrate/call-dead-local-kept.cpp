// An unused local stays if making it has an effect, or if its declaration has others in use.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  const sd::LongType start = view.offset(), length = view.lengthOf();
  void* base = (std::printf("fetching\n"), view.dataBuffer()->primary());
  show(view.dataBuffer()->primary(), view.shapeInfo(), start);
  show(base, view.shapeInfo(), view.offset());
  std::printf("%lld\n", length);
}
// CHECK:      const sd::LongType start = view.offset(), length = view.lengthOf();
// CHECK-NEXT: void* base = (std::printf("fetching\n"), view.dataBuffer()->primary());
// CHECK-NEXT: show(&view);
