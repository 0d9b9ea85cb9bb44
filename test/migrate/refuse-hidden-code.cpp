// A default argument, a cleanup, a strong definition or a container may do what the body does not show.
// RUN: %migrate %s %t | FileCheck %s
#include <cstring>
#include <functional>
#include <iostream>
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

LongType* current;
int grow() { return current[1]++; }
void shrink(int*) { current[1]--; }
__attribute__((weak)) void observe(const LongType*) {}
std::vector<std::reference_wrapper<const LongType>> sizes;

float defaults(const void* x, const LongType* xShapeInfo, LongType xOffset, int = grow()) { return LAST; }
float cleans(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  { int guard __attribute__((cleanup(shrink))) = 0; }
  return LAST;
}
float hooks(const void* x, const LongType* xShapeInfo, LongType xOffset) { return observe(xShapeInfo), LAST; }
float refers(const void* x, const LongType* xShapeInfo, LongType xOffset) { return sizes.assign(xShapeInfo + 1, xShapeInfo + 2), LAST; }
float peeks(const void* x, const LongType* xShapeInfo, LongType xOffset, int slot) { return LAST + xShapeInfo[slot]; }
float streams(const void* x, const LongType* xShapeInfo, LongType xOffset, std::ostream& out) { return out << 'x', LAST; }
float prints(const void* x, const LongType* xShapeInfo, LongType xOffset) { return std::cout << 'x' << 1, LAST; }
float copies(const void* x, const LongType* xShapeInfo, LongType xOffset, LongType* seven) { return std::memcpy(seven, xShapeInfo, 56), LAST; }
float bound(const void* const& x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }

float run(const float* values, const sd::NDArray& a) {
  return defaults(values, a.shapeInfo(), 1) + cleans(values, a.shapeInfo(), 1) + hooks(values, a.shapeInfo(), 1) +
         refers(values, a.shapeInfo(), 1) + peeks(values, a.shapeInfo(), 1, 6) + prints(values, a.shapeInfo(), 1) +
         streams(values, a.shapeInfo(), 1, std::cout) + copies(values, a.shapeInfo(), 1, current);
}
// CHECK:     Converted 1 of 9 functions
// CHECK-DAG: streams: a view would copy the shape, and the function may change it by another route
// CHECK-DAG: copies: a view would copy the shape, and the function may read outside it
// CHECK-DAG: defaults: a view would copy the shape, and another argument may change it
// CHECK-DAG: cleans: a view would copy the shape, and the function may change it by another route
// CHECK-DAG: hooks: a view would copy the shape, and the function hands it to code
// CHECK-DAG: refers: a view would copy the shape, and the function hands it to code
// CHECK-DAG: peeks: a view would copy the shape, and the function may read outside it
// CHECK-DAG: bound: a part is a reference to the caller's pointer
