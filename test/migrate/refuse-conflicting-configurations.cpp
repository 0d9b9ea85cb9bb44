// Two units that read one definition differently must come to the same edit of it.
// RUN: %migrate %s %t | FileCheck %s
//--- last.h
#include <array/NDArray.h>
static float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  float* values = static_cast<float*>(x) + xOffset;
  REPEAT values[shape::length(xShapeInfo) - 1]++;
  return values[0];
}
//--- once.cpp
#define REPEAT
#include "last.h"
//--- twice.cpp
#define REPEAT for (int pass = 0; pass < 2; pass++)
#include "last.h"
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, conflicting-edits (1)
// CHECK-NEXT:   last.h:2:14: last: its edits disagree with each other in last.h
