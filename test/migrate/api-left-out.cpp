// A C API that does not fit the library is left out, and the functions are converted all the same.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
api:
  declarations: void deleteNDArray(OpaqueNDArray array);
  definitions: void deleteNDArray(OpaqueNDArray array) { array->destroy(); }
//--- NativeOps.h
#include <array/NDArray.h>
float first(void* x, const sd::LongType* xShapeInfo);
// CHECK:     float first(OpaqueNDArray x);
// CHECK-NOT: deleteNDArray
//--- ops.cpp
#include "NativeOps.h"
float first(void* x, const sd::LongType* xShapeInfo) { return static_cast<float*>(x)[shape::getIndexOffset(0, xShapeInfo)]; }
// CHECK: Converted 1 of 1 function
// CHECK: The handle's C API is left out; {{.*}} no member named 'destroy'
