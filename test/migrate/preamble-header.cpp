// The typedef and the array's include go once into the header, inside its guard, after its includes.
// RUN: %migrate %s %t | FileCheck %s
//--- last.h
/* Licence. */
#ifndef LAST_H
#define LAST_H

#include <system/common.h>

namespace ops {
float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
}

#endif
// CHECK:      #include <system/common.h>
// CHECK-NEXT: #include <array/NDArray.h>
// CHECK-EMPTY:
// CHECK-NEXT: typedef sd::NDArray* OpaqueNDArray;
// CHECK-EMPTY:
// CHECK-NEXT: namespace ops {
//--- last.cpp
#include "last.h"

float ops::last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[xShapeInfo[1] - 1];
}
// CHECK:      #include "last.h"
// CHECK-EMPTY:
// CHECK-NEXT: float ops::last(OpaqueNDArray x) {
