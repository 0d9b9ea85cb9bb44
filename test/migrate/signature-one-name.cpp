// A handle has one name in all declarations: the header's, unless a definition has another use for it.
// RUN: %migrate %s %t | FileCheck %s
//--- ops.h
#include <array/NDArray.h>
/// @param dimension the axes
float last(void* dimension, const sd::LongType* dimensionShape, sd::LongType dimensionOffset);
float first(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
// CHECK:      /// @param dimensionArray the axes
// CHECK-NEXT: float last(OpaqueNDArray dimensionArray);
// CHECK-NEXT: float first(OpaqueNDArray x);
//--- ops.cpp
#include "ops.h"
float last(void* hDimension, const sd::LongType* dimensionShape, sd::LongType dimensionOffset) {
  const float* dimension = static_cast<float*>(hDimension) + dimensionOffset;
  return dimension[shape::length(dimensionShape) - 1];
}
float first(void* input, const sd::LongType* inputShapeInfo, sd::LongType inputOffset) {
  return (static_cast<float*>(input) + inputOffset)[shape::getIndexOffset(0, inputShapeInfo)];
}
// CHECK: float last(OpaqueNDArray dimensionArray) {
// CHECK: float first(OpaqueNDArray x) {
