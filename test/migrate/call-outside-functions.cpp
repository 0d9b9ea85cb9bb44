// Calls in the initialisers of globals and members are rewritten too.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

sd::NDArray table = window(counting(6), 2, 3);
const float top = last(table.dataBuffer()->primary(), table.shapeInfo(), table.offset());
// CHECK: const float top = last(&table);

struct Limits {
  float upper = last(table.dataBuffer()->primary(), table.shapeInfo(), table.offset());
  // CHECK: float upper = last(&table);
};

int main() { std::printf("%g %g\n", top, Limits().upper); }
