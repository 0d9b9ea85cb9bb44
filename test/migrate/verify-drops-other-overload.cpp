// A function is dropped if a rewritten call compiles but reaches another overload.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

template <typename T>
void show(const T&) {
  std::printf("something else\n");
}

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  float loose[] = {1, 2, 3, 4};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  show(loose, three, 1);
}
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, failed-verification (1)
// CHECK-NEXT:   show: after the edits, a call of 'show' in verify-drops-other-overload.cpp would reach another overload
