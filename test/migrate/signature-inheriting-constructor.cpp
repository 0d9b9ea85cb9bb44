// A call through "using Base::Base" follows the constructor that it inherits.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Statistic {
  Statistic(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
    // CHECK: Statistic(OpaqueNDArray x) {
    last = (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
  }
  float last;
};

struct Maximum : Statistic {
  using Statistic::Statistic;
  // CHECK: using Statistic::Statistic;
};

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  Maximum top(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: Maximum top(&view);
  std::printf("%g\n", top.last);
}
