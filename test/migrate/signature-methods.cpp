// Methods convert in the class and out of line, static or not.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

class Accumulator {
 public:
  void add(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: void add(OpaqueNDArray x);
  static float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
    return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
  }
  // CHECK-NEXT: static float last(OpaqueNDArray x) {
  // CHECK: return x->bufferAsT<float>()[shape::length(x->shapeInfo()) - 1];
  float total = 0;
};

void Accumulator::add(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  total += this->last(x, xShapeInfo, xOffset);
}
// CHECK: void Accumulator::add(OpaqueNDArray x) {
// CHECK: total += this->last(x);

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  Accumulator sums;
  sums.add(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: sums.add(&view);
  sums.total += Accumulator::last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK-NEXT: sums.total += Accumulator::last(&view);
  std::printf("%g\n", sums.total);
}
