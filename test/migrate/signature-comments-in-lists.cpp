// A comment that only names a removed item goes with it. Any other comment is kept.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void scale(void* x,                         // scaled in place
           const sd::LongType* xShapeInfo,  // must be dense
           sd::LongType xOffset,
           float factor /* not zero */) {
  (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1] *= factor;
}
// CHECK:      void scale(OpaqueNDArray x, // scaled in place
// CHECK-NEXT:            // must be dense
// CHECK-NEXT:            float factor /* not zero */) {

int main() {
  sd::NDArray whole = counting(6);
  sd::NDArray view = window(whole, 2, 3);
  scale(/*x=*/view.dataBuffer()->primary(), /*xShapeInfo=*/view.shapeInfo(), /*xOffset=*/view.offset(), /*factor=*/2);
  // CHECK: scale(&view, /*factor=*/2);
  scale(view.dataBuffer()->primary(), view.shapeInfo(),  // the middle only
        view.offset(), 3);
  // CHECK-NEXT: scale(&view, // the middle only
  // CHECK-NEXT:       3);
  print(whole);
}
