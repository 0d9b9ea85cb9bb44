// Groups convert beside parameters that are none: a buffer that holds a shape, and a table of pointers.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

void gather(sd::Pointer* extraPointers, OpaqueDataBuffer* dbDimension, const sd::LongType* hDimensionShape,
            const sd::LongType* dDimensionShape, OpaqueDataBuffer* dbZ, OpaqueDataBuffer* dbZShapeInfo,
            sd::Pointer* inputs, sd::Pointer* inputShapes);
// CHECK:      void gather(sd::Pointer* extraPointers, OpaqueNDArray dimension, OpaqueDataBuffer* dbZ,
// CHECK:        OpaqueDataBuffer* dbZShapeInfo,
// CHECK:        sd::Pointer* inputs, sd::Pointer* inputShapes);

void gather(sd::Pointer* extraPointers, OpaqueDataBuffer* dbDimension, const sd::LongType* hDimensionShape,
            const sd::LongType* dDimensionShape, OpaqueDataBuffer* dbZ, OpaqueDataBuffer* dbZShapeInfo,
            sd::Pointer* inputs, sd::Pointer* inputShapes) {
  // CHECK: void gather(sd::Pointer* extraPointers, OpaqueNDArray dimensionArray, OpaqueDataBuffer* dbZ,
  auto dimension = static_cast<sd::LongType*>(dbDimension->primary());
  auto zShapeInfo = static_cast<sd::LongType*>(dbZShapeInfo->primary());
  const sd::LongType which = dimension[shape::length(hDimensionShape) - 1];
  static_cast<float*>(dbZ->primary())[shape::length(zShapeInfo) - 1] = *static_cast<float*>(inputs[which]);
}
