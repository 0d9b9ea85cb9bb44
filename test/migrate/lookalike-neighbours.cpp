// Neighbours need not be partners: each pointer goes with the shape that describes it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

extern "C" void unfold(void* image, void* columns, const sd::LongType* imShapeInfo, const sd::LongType* colShapeInfo) {
  // CHECK: extern "C" void unfold(OpaqueNDArray image, OpaqueNDArray columns) {
  static_cast<float*>(columns)[shape::getIndexOffset(1, colShapeInfo)] =
      static_cast<float*>(image)[shape::getIndexOffset(1, imShapeInfo)];
}

void unfoldKernel(void* image, void* columns, const sd::LongType* imShapeInfo, const sd::LongType* colShapeInfo,
                  int padOffset) {
  // CHECK: void unfoldKernel(void* image, void* columns, const sd::LongType* imShapeInfo,
  static_cast<float*>(columns)[shape::getIndexOffset(0, colShapeInfo)] =
      static_cast<float*>(image)[shape::getIndexOffset(padOffset, imShapeInfo)];
}

int main() {
  sd::NDArray whole = counting(9), from = window(whole, 1, 2), to = window(whole, 4, 2, 3);
  unfold(from.buffer(), to.buffer(), from.shapeInfo(), to.shapeInfo());
  // CHECK: unfold(&from, &to);
  unfoldKernel(from.buffer(), to.buffer(), from.shapeInfo(), to.shapeInfo(), 1);
  print(whole);
}
// CHECK: Converted 1 of 1 function
