// What else refers to a parameter follows it, or holds the function back.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
#include <cstdarg>
using sd::LongType;
#define LAST static_cast<const float*>(x)[xOffset + shape::length(xShapeInfo) - 1]
#define NOT_NULL(number) __attribute__((nonnull(number)))

__attribute__((nonnull(1, 2, 5), format(printf, 5, 6))) void say(const void* x, const LongType* xShapeInfo, LongType xOffset,
                                                                 const char* label, const char* format, ...) {
  std::printf("%s %s %g\n", label ? label : "none", format, LAST);
}
// CHECK: __attribute__((nonnull(1, 3), format(printf, 3, 4))) void say(const sd::NDArray* x
NOT_NULL(4) float hidden(const void* x, const LongType* xShapeInfo, LongType xOffset, const char*) { return LAST; }
auto typed(const void* x, const LongType* xShapeInfo, LongType xOffset) -> decltype(xOffset) { return LAST; }
float open(const void* x, const LongType* xShapeInfo, LongType xOffset, ...) { return LAST; }
float caught(const void* x, const LongType* xShapeInfo, LongType xOffset) try {
  throw ++xOffset;
} catch (LongType) {
  return LAST;
}
struct Fast {
  float probed(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
};
template <typename T>
auto supports(T& t, int) -> decltype(t.probed(nullptr, nullptr, 0), true) { return true; }
template <typename T>
bool supports(T&, long) { return false; }

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  say(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), nullptr, "%d", 1);
  Fast fast;
  std::printf("%d %g\n", supports(fast, 0), caught(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
// CHECK:     Converted 1 of 6 functions
// CHECK-DAG: hidden: an attribute may number its parameters
// CHECK-DAG: typed: its result type, its noexcept or another parameter names a part
// CHECK-DAG: open: a part is the last parameter before '...'
// CHECK-DAG: caught: a handler names a part that the body changes
// CHECK-DAG: Fast::probed: it is mentioned in a type
