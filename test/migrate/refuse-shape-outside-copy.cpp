// A copy of a shape has no neighbours, sees no write to the original, and no reference into it may be kept.
// RUN: %migrate %s %t | FileCheck %s
#include <tuple>
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

float next(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  return LAST + shape::length(xShapeInfo + shape::shapeInfoLength(xShapeInfo));
}
float before(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST + xShapeInfo[-1]; }
float beyond(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST + xShapeInfo[2 * xShapeInfo[0] + 5]; }
float parses(const void* x, const LongType* xShapeInfo, LongType xOffset, void* size) { return std::sscanf("1", "%lld", static_cast<LongType*>(size)), LAST; }
float padded(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  LongType sum = 0;
  for (int i = 0; i < 10; i++) sum += xShapeInfo[i];
  return LAST + sum;
}
float whole(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  return LAST + std::vector<LongType>(xShapeInfo, xShapeInfo + shape::shapeInfoLength(xShapeInfo)).size();
}
std::tuple<const LongType&, float> tied(const void* x, const LongType* xShapeInfo, LongType xOffset) { return std::tuple<const LongType&, float>(xShapeInfo[1], LAST); }

int main() {
  float values[] = {1, 2, 3, 4};
  const sd::NDArray a = counting(2);
  std::vector<LongType> table;
  for (int i = 0; i < 3; i++) table.insert(table.end(), a.shapeInfo(), a.shapeInfo() + shape::shapeInfoLength(a.shapeInfo()));
  const LongType* middle = &table[table.size() / 3];
  const auto kept = tied(values, middle, 1);
  std::printf("%g %g %g %lld\n", next(values, middle, 1), before(values, middle, 1), whole(values, middle, 1), std::get<0>(kept));
  std::printf("%g\n", beyond(values, middle, 1) + padded(values, middle, 1));
  std::printf("%g\n", parses(values, &table[0], 1, &table[1]));
}
// CHECK: float whole(const sd::NDArray*
// CHECK: Converted 1 of 7 functions
// CHECK: beyond: a view would copy the shape, and the function may read outside it
// CHECK: parses: a view would copy the shape, and the function may change it by another route
