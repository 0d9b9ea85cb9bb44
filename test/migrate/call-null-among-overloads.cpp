// A null handle gets its type where another overload takes a pointer in its place.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(const char* label, int width) { std::printf("%*s\n", width, label); }

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, int width) {
  std::printf("%*g\n", width, x != nullptr ? (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] : -1);
}

int main() {
  show(nullptr, nullptr, 0, 4);
  // CHECK: show(static_cast<OpaqueNDArray>(nullptr), 4);
}
