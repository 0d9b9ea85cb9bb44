// A task may outlive a view, and another thread may write the shape that a view has copied.
// RUN: %migrate %s %t | FileCheck %s
#include <atomic>
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

std::atomic<bool> ready(true);
float result;
float waits(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  while (!ready.load()) {}
  return LAST;
}
void defers(const void* x, const LongType* xShapeInfo, LongType xOffset) {
#pragma omp task
  result = LAST;
}
void joins(const void* x, const LongType* xShapeInfo, LongType xOffset) {
#pragma omp taskgroup
#pragma omp task
  result = LAST;
}
template <typename T> float visits(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  auto visit = [&](T scale) { return LAST * scale; };
  return visit(2);
}
void run(const float* values, const sd::NDArray& a) {
  result = waits(values, a.shapeInfo(), 1) + visits<float>(values, a.shapeInfo(), 1);
  defers(values, a.shapeInfo(), 1);
  joins(values, a.shapeInfo(), 1);
}
// CHECK: Converted 2 of 4 functions
// CHECK: waits: a view would copy the shape, and the function may change it by another route
// CHECK: defers: a view would copy the shape, and the function keeps a pointer into it
