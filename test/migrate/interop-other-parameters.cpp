// Groups convert beside a list that must stay, which is told.
// RUN: %migrate %s %t --only gather | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <helpers/shape.h>

void gather(sd::Pointer* extraPointers, OpaqueDataBuffer* dbDimension, const sd::LongType* hDimensionShape,
            const sd::LongType* dDimensionShape, OpaqueDataBuffer* dbZ, OpaqueDataBuffer* dbZShapeInfo,
            sd::Pointer* inputs, sd::Pointer* inputShapes);
// CHECK:      void gather(sd::Pointer* extraPointers, OpaqueNDArray dimensionArray, OpaqueNDArray z,
// CHECK:        sd::Pointer* inputShapes);

void gather(sd::Pointer* extraPointers, OpaqueDataBuffer* dbDimension, const sd::LongType* hDimensionShape,
            const sd::LongType* dDimensionShape, OpaqueDataBuffer* dbZ, OpaqueDataBuffer* dbZShapeInfo,
            sd::Pointer* inputs, sd::Pointer* inputShapes) {
  // CHECK: void gather(sd::Pointer* extraPointers, OpaqueNDArray dimensionArray, OpaqueNDArray z,
  auto dimension = static_cast<sd::LongType*>(dbDimension->primary());
  auto zShapeInfo = static_cast<sd::LongType*>(dbZShapeInfo->primary());
  const sd::LongType which = dimension[shape::length(hDimensionShape) - 1];
  static_cast<float*>(dbZ->primary())[shape::length(zShapeInfo) - 1] = *static_cast<float*>(inputs[which]);
}
// CHECK: === summary
// CHECK: gather: (inputs, inputShapes): no parameter is shown to count the items
