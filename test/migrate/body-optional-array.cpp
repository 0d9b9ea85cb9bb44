// An array whose parts are all null becomes a null handle, which the body never follows.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float biased(float value, void* bias = nullptr, const sd::LongType* biasShapeInfo = nullptr, sd::LongType biasOffset = 0) {
  // CHECK: float biased(float value, OpaqueNDArray bias = nullptr) {
  if (bias == nullptr) return value;
  return value + (static_cast<float*>(bias) + biasOffset)[shape::length(biasShapeInfo) - 1];
}

void show(sd::NDArray* b) {
  std::printf("%g\n", biased(10, b ? b->dataBuffer()->primary() : nullptr, b ? b->shapeInfo() : nullptr, b ? b->offset() : 0));
  // CHECK: std::printf("%g\n", biased(10, b));
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  show(&view);
  show(nullptr);
  std::printf("%g %g\n", biased(20, nullptr, nullptr, 0), biased(30));
  // CHECK: biased(20, nullptr), biased(30));
}
