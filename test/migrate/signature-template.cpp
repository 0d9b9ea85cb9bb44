// A template converts once, with its specialisation.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

template <typename T>
double last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  T* values = reinterpret_cast<T*>(x) + xOffset;
  return values[shape::length(xShapeInfo) - 1];
}
// CHECK:      double last(OpaqueNDArray x) {
// CHECK-NEXT:   T* values = x->bufferAsT<T>();

template <>
double last<int>(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  int* values = reinterpret_cast<int*>(x) + xOffset;
  return values[shape::length(xShapeInfo) - 1] + 0.5;
}
// CHECK:      double last<int>(OpaqueNDArray x) {
// CHECK-NEXT:   int* values = x->bufferAsT<int>();

template <typename T>
void show(sd::NDArray view) {
  std::printf("%g\n", last<T>(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: std::printf("%g\n", last<T>(&view));
}

int main() {
  show<float>(window(counting(6), 2, 3));
  show<int>(window(sd::NDArrayFactory::create<int>('c', {4}, {5, 6, 7, 8}), 1, 2));
}
