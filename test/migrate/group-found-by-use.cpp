// Types and use find a group whose names say nothing, through typedefs and const.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

typedef sd::LongType Index;
typedef const Index* Description;

float pick(sd::Pointer const p, Description q, const Index r, Index count) {
  const float* values = static_cast<float*>(p) + r;
  float total = 0;
  for (Index i = 0; i < count; i++) total += values[shape::getIndexOffset(i, q)];
  return total;
}
// CHECK: float pick(OpaqueNDArray p, Index count) {
// CHECK: const float* values = p->bufferAsT<float>();

int main() {
  sd::NDArray view = window(counting(8), 1, 3, 2);
  std::printf("%g\n", pick(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), 2));
  // CHECK: pick(&view, 2)
}
