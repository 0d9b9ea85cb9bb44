// The body shows that an offset counts bytes, whatever its name.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  float* values = reinterpret_cast<float*>(static_cast<char*>(x) + xOffset);
  return values[shape::length(xShapeInfo) - 1];
}
// CHECK:      float last(OpaqueNDArray x) {
// CHECK-NEXT:   float* values = x->bufferAsT<float>();

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset() * view.sizeOfT()));
  // CHECK: last(&view)
  float loose[] = {1, 2, 3, 4, 5};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  std::printf("%g\n", last(loose, three, 8));
  // CHECK: last(sd::interop::ArrayOverPointer(loose, three, 8, /*inBytes=*/true))
}
