// An offset that is scaled to bytes by hand still counts elements.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <cstring>

void clear(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) {
  // CHECK: void clear(OpaqueNDArray z) {
  const size_t width = sd::DataTypeUtils::sizeOf(zShapeInfo);
  std::memset(static_cast<char*>(z) + zOffset * width, 0, shape::length(zShapeInfo) * width);
  // CHECK: + z->offset() * width, 0,
}

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float last(OpaqueNDArray x) {
  const float* values = static_cast<float*>(x) + xOffset / sizeof(float);
  // CHECK-NEXT: sd::LongType xOffset = x->offset() * x->sizeOfT();
  return values[shape::length(xShapeInfo) - 1];
}

int main() {
  sd::NDArray whole = counting(6), view = window(whole, 2, 3);
  std::printf("%g\n", last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset() * sizeof(float)));
  // CHECK: last(&view)
  clear(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK-NEXT: clear(&view);
  print(whole);
}
