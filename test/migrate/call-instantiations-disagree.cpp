// One instantiation could pass the array and another cannot, so a view serves both.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}
void touch(sd::NDArray&, int) {}
void touch(sd::NDArray& a, float) { a = window(a, 1, 2); }

template <typename T> void showFirst(sd::NDArray& a) {
  const sd::LongType start = a.offset();
  touch(a, T());
  show(a.dataBuffer()->primary(), a.shapeInfo(), start);
  // CHECK: sd::interop::ArrayOverPointer(a.dataBuffer()->primary(), a.shapeInfo(), start
}

int main() {
  sd::NDArray whole = counting(8), a = window(whole, 2, 4);
  showFirst<int>(a);
  showFirst<float>(a);
}
