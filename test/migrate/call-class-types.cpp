// A class's conversion, its base and its own "&" mean after a migration what they meant before.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;

struct Two {
  float first[3], second[3];
  operator const float*() const { return first; }
  operator const void*() const { return second; }
};
struct Tag { long tag = 9; };
struct Cell { float value = 7; };
struct Tagged : Tag, Cell {};
struct Disguised : sd::NDArray {
  explicit Disguised(sd::NDArray&& a) : sd::NDArray(std::move(a)) {}
  sd::NDArray* operator&() { return nullptr; }
};

float typed(const float* x, const LongType* xShapeInfo, unsigned char xOffset) { return x[xOffset + shape::length(xShapeInfo) - 1]; }
float cell(const Cell* x, const LongType* xShapeInfo, LongType xOffset) { return x[xOffset + shape::length(xShapeInfo) - 2].value; }
float port(volatile float* x, const LongType* xShapeInfo, LongType xOffset) { return x[xOffset + shape::length(xShapeInfo) - 1]; }

int main() {
  Disguised a(window(counting(6), 2, 2));
  const Two two = {{1, 2, 3}, {4, 5, 6}};
  Tagged tagged;
  std::printf("%g\n", typed(two, a.shapeInfo(), 1));
  // CHECK: typed(sd::interop::ArrayOverPointer(static_cast<const float*>(two),
  std::printf("%g\n", cell(&tagged, a.shapeInfo(), 0));
  // CHECK: cell(sd::interop::ArrayOverPointer(static_cast<const Cell*>(&tagged),
  std::printf("%g\n", typed(a.dataBuffer()->primaryAsT<float>(), a.shapeInfo(), a.offset()));
}
// CHECK: Converted 2 of 3 functions
// CHECK: port: a part points to volatile memory
