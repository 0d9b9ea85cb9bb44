// A constructor that emplace_back or make_shared calls cannot have that call edited.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

#include <vector>

struct Cursor {
  Cursor(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset)
      : at(static_cast<float*>(x) + xOffset), left(shape::length(xShapeInfo)) {}
  float* at;
  sd::LongType left;
};

void open(std::vector<Cursor>& cursors, sd::NDArray& a) {
  cursors.emplace_back(a.dataBuffer()->primary(), a.shapeInfo(), a.offset());
}
// CHECK: Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK: Held back, unsupported-call (1)
// CHECK-NEXT: Cursor::Cursor: a library template, such as emplace or make_shared, is given its arguments
