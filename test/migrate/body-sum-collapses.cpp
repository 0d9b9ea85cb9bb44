// However the offset is added to the data, the sum becomes the typed accessor.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  float* a = (float*)x + xOffset;
  // CHECK: float* a = x->bufferAsT<float>();
  float* b = xOffset + reinterpret_cast<float*>(x);
  // CHECK-NEXT: float* b = x->bufferAsT<float>();
  float* c = static_cast<float*>(x) + xOffset + 1;
  // CHECK-NEXT: float* c = x->bufferAsT<float>() + 1;
  float d = static_cast<float*>(x)[xOffset];
  // CHECK-NEXT: float d = x->bufferAsT<float>()[0];
  float e = ((float*)x)[xOffset + shape::getIndexOffset(1, xShapeInfo)];
  // CHECK-NEXT: float e = x->bufferAsT<float>()[shape::getIndexOffset(1, x->shapeInfo())];
  float f = *(static_cast<float*>(x) + xOffset);
  // CHECK-NEXT: float f = *x->bufferAsT<float>();
  std::printf("%g %g %g %g %g %g\n", *a, *b, *c, d, e, f);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 2, 2);
  show(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
}
