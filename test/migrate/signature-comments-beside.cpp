// Only what documents a part goes with it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

// @param x what is read
// @param xShapeInfo its shape,
//     Never null
// Callers hold the lock.
float first(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return static_cast<float*>(x)[xOffset]; }
// CHECK:      // @param x what is read
// CHECK-NEXT: // Callers hold the lock.

/**
 * @param x what is read
 * @param xOffset where it starts */
float second(void* x,                         ///< the array
             const sd::LongType* xShapeInfo,  ///< its shape
             sd::LongType xOffset,            ///< its start
             int step) {
  return (static_cast<float*>(x) + xOffset)[step];
}
// CHECK:      * @param x what is read
// CHECK-NEXT: {{^ \*/$}}
// CHECK-NEXT: float second(OpaqueNDArray x, ///< the array
// CHECK-NEXT: int step) {
