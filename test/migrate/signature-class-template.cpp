// A method of a class template converts with the specialisation of that one member.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

template <typename X>
struct Reduce {
  static X exec(const void* vx, const sd::LongType* xShapeInfo, sd::LongType xOffset);
  // CHECK: static X exec(const sd::NDArray* x);
};

template <typename X>
X Reduce<X>::exec(const void* vx, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  auto values = reinterpret_cast<const X*>(vx) + xOffset;
  return values[0] + values[shape::length(xShapeInfo) - 1];
}
// CHECK: X Reduce<X>::exec(const sd::NDArray* x) {

template <>
bool Reduce<bool>::exec(const void* vx, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return shape::length(xShapeInfo) > 0 && reinterpret_cast<const bool*>(vx)[xOffset];
}
// CHECK: bool Reduce<bool>::exec(const sd::NDArray* x) {

template struct Reduce<double>;

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  std::printf("%g\n", Reduce<float>::exec(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: Reduce<float>::exec(&view)
}
