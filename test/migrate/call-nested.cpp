// A call inside another's arguments is rewritten too, even inside a part.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float at(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, int index) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(index, xShapeInfo)];
}

int main() {
  sd::NDArray a = window(counting(9), 3, 4), b = window(counting(4), 1, 2);
  float picked = at(a.dataBuffer()->primary(), a.shapeInfo(), a.offset(),
                    at(b.dataBuffer()->primary(), b.shapeInfo(), b.offset(), 1));
  // CHECK: float picked = at(&a, at(&b, 1));
  float moved = at(a.buffer(), b.shapeInfo(), int(at(b.dataBuffer()->primary(), b.shapeInfo(), b.offset(), 0)), 1);
  // CHECK-NEXT: float moved =
  // CHECK-NEXT: at(sd::interop::ArrayOverPointer(a.buffer(), b.shapeInfo(), int(at(&b, 0)) * sizeof(float), /*inBytes=*/true), 1);
  std::printf("%g %g\n", picked, moved);
}
