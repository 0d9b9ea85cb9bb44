// A view has its own copy of the shape, which is never null and ends with the view.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

const sd::LongType* latest;

void writes(void* x, sd::LongType* xShapeInfo, sd::LongType xOffset) {
  (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] = 0;
  xShapeInfo[1]--;
}
void compares(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  if (xShapeInfo != latest) (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] = 0;
}
void keeps(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] = 0;
  latest = xShapeInfo;
}
void tests(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  if (xShapeInfo) (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] = 0;
}

void run(float* loose, sd::LongType** table) {
  writes(loose, table[0], 1);
  compares(loose, table[1], 1);
  keeps(loose, table[2], 1);
  tests(loose, table[3], 1);
}
// CHECK:      Can convert 0 of 4 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-call (4)
// CHECK-NEXT:   .cpp:22:3: writes: a view would copy the shape, and the function writes it or compares its address
// CHECK-NEXT:   .cpp:23:3: compares: a view would copy the shape
// CHECK-NEXT:   .cpp:24:3: keeps: the function keeps the shape, which would end with a view on the stack
// CHECK-NEXT:   .cpp:25:3: tests: the shape that it passes may be null, and then no view can be made
