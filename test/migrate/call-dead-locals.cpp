// Parts are traced through locals. One that the rewrite leaves unused goes; one still in use, or unused before, stays.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  sd::DataBuffer* storage = view.dataBuffer();
  void* base = storage->primary();
  auto info = view.shapeInfo();
  const sd::LongType start = view.offset();
  int rank = view.rankOf();
  show(base, info, start);
  std::printf("from %lld\n", start);
}
// CHECK:      sd::NDArray view = window(counting(6), 2, 3);
// CHECK-NEXT: const sd::LongType start = view.offset();
// CHECK-NEXT: int rank = view.rankOf();
// CHECK-NEXT: show(&view);
