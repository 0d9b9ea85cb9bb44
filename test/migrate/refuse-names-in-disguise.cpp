// A name may be pasted together, or given to the linker in a string; a template may take a look-alike.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
#define REDUCE(op, a) reduce_##op##_float(a.buffer(), a.shapeInfo(), 0)

float reduce_sum_float(const void* x, const LongType* xShapeInfo, LongType xOffset), reduce_max_float(const void* x, const LongType* xShapeInfo, LongType xOffset);
float reduce_sum_float(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
float reduce_max_float(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
extern "C" float labelled(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
float renamed(const void*, const void*, long long) __asm__("labelled");
extern "C" float aliased(const void* x, const LongType* xShapeInfo, LongType xOffset) __attribute__((alias("labelled")));
float skipped(const void* x, const LongType* xShapeInfo, LongType xOffset, int skip) { return reduce_max_float(x, xShapeInfo, xOffset + skip); }
// CHECK: float skipped(const sd::NDArray* x, int skip)

template <class A> float any(A& a) { return reduce_max_float(a.buffer(), a.shapeInfo(), 0); }
// CHECK: reduce_max_float(sd::interop::ArrayOverPointer(a.buffer(), a.shapeInfo()))

int main() {
  sd::NDArray a = window(counting(6), 2, 3);
  std::printf("%g %g\n", any(a), labelled(a.buffer(), a.shapeInfo(), 0) + renamed(a.buffer(), a.shapeInfo(), 0) + aliased(a.buffer(), a.shapeInfo(), 0));
#ifdef __SANITIZE_ADDRESS__
  std::printf("%g\n", REDUCE(sum, a));
#endif
}
// CHECK:     Converted 2 of 5 functions
// CHECK-DAG: aliased: an attribute ties it to another symbol
// CHECK-DAG: labelled: a string names its symbol
// CHECK-DAG: reduce_sum_float: a macro pastes its name together
