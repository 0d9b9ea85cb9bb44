// Each argument is still evaluated once, and only where it was before.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

bool show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]) > 0;
}

int fetches = 0;
sd::NDArray& fetch() {
  static sd::NDArray view = window(counting(8), 2, 3);
  fetches++;
  return view;
}

int main() {
  show(fetch().dataBuffer()->primary(), fetch().shapeInfo(), fetch().offset());
  // CHECK: show(sd::interop::ArrayOverPointer(fetch().dataBuffer()->primary(), fetch().shapeInfo(),
  // CHECK-NEXT: fetch().offset() * sizeof(float),
  float loose[] = {1, 2, 3, 4, 5, 6};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  int next = 0;
  while (next < 3 && show(loose, three, next++)) fetches += 10;
  // CHECK: while (next < 3 && show(sd::interop::ArrayOverPointer(loose, three, (next++) * sizeof(float), /*inBytes=*/true)))
  // CHECK-NEXT: fetches += 10;
  std::printf("%d %d\n", fetches, next);
}
