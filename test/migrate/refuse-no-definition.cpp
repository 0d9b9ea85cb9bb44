// A function that is defined elsewhere, as in a binary, cannot change.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);

float top(sd::NDArray& a) { return last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); }
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, no-definition (1): add the build that compiles its definition with -p
// CHECK-NEXT:   .cpp:4:7: last: no compile command covers its definition
