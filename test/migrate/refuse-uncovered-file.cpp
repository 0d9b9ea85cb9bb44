// A mention in a file that nothing compiles holds a function back, until the file is excluded.
// RUN: %migrate %s %t | FileCheck %s
// RUN: %migrate %s %t --exclude cuda/ops.cu | FileCheck %s --check-prefix=EXCLUDED
//--- cpu/ops.cpp
#include <array/NDArray.h>
float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // EXCLUDED: float last(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
//--- cuda/ops.cu
float top(sd::NDArray& a) { return last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); }
// EXCLUDED: return last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset());
// EXCLUDED: Excluded files still mention 1 converted function.

// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, uncovered-mention (1): add a build that compiles it with -p, --exclude the file, or list its macro under 'neverDefined'
// CHECK-NEXT:   cuda/ops.cu:1:36: last: it is mentioned in a file that no compile command covers
// CHECK:        ndmigrate migrate -p build --exclude cuda/ops.cu
