// The data's @param describes the handle. Those of the other parts go, with the lines that continue them.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

/**
 * Multiplies in place.
 * @param[in,out] xBuffer the values
 * @param xShapeInfo their shape, which
 *        must be dense
 * @param xOffset where they start
 * @param factor the multiplier
 * @return nothing
 */
void scale(void* xBuffer, const sd::LongType* xShapeInfo, sd::LongType xOffset, float factor);
// CHECK:      * Multiplies in place.
// CHECK-NEXT: * @param[in,out] x the values
// CHECK-NEXT: * @param factor the multiplier
// CHECK-NEXT: * @return nothing
// CHECK-NEXT: */
// CHECK-NEXT: void scale(OpaqueNDArray x, float factor);

/// \param factor the multiplier
/// \param data the values
/// \param shapeInfo their shape
/// \param offset where they start
void scale(void* data, const sd::LongType* shapeInfo, sd::LongType offset, float factor) {
  (static_cast<float*>(data) + offset)[shape::length(shapeInfo) - 1] *= factor;
}
// CHECK:      /// \param factor the multiplier
// CHECK-NEXT: /// \param x the values
// CHECK-NEXT: void scale(OpaqueNDArray x, float factor) {
