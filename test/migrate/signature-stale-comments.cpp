// An entry for a parameter that is long gone follows its rename, or goes.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

/**
 * @param x,xShapeInfo what is read
 * @param extraParamsVals the factor
 * @param result what is written
 * @param resultShapeInfoBuffer
 * @param dimensionLength
 * @parameters are never null
 */
void copyLast(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset, float extraParams, void* z,
              const sd::LongType* zShapeInfo, sd::LongType zOffset) {
  (static_cast<float*>(z) + zOffset)[shape::length(zShapeInfo) - 1] =
      extraParams * (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK:      /**
// CHECK-NEXT: * @param x what is read
// CHECK-NEXT: * @param extraParams the factor
// CHECK-NEXT: * @param z what is written
// CHECK-NEXT: * @parameters are never null
// CHECK-NEXT: */
