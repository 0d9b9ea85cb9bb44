// A call that looks wrong computes what it did, and is reported.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray a = window(counting(16), 2, 3), b = window(counting(16), 1, 2);
  show(a.buffer(), a.shapeInfo(), a.offset());
  show(a.dataBuffer()->primary(), a.shapeInfo(), 0);
  show(a.dataBuffer()->primary(), a.shapeInfo(), a.offset() * a.sizeOfT());
  show(a.dataBuffer()->primary(), b.shapeInfo(), a.offset());
}
// CHECK:      Converted 1 of 1 function: 4 calls, 4 new views
// CHECK:      These calls look wrong, and still compute what they did:
// CHECK-NEXT:   .cpp:10:3: show: the array's offset is added twice
// CHECK-NEXT:   .cpp:11:3: show: the array's offset is dropped
// CHECK-NEXT:   .cpp:12:3: show: the offset is passed in another unit
// CHECK-NEXT:   .cpp:13:3: show: one array's data is passed with another's shape
