// A template that tests a signature would choose other code. A handle must not convert to a class.
// RUN: %migrate %s %t | FileCheck %s
#include <type_traits>
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

struct Backend {
  float apply(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
};
template <class B> auto run(B& b, sd::NDArray* x, int) -> decltype(b.apply(x)) { return -1; }
template <class B> float run(B& b, sd::NDArray* x, long) { return b.apply(x->buffer(), x->shapeInfo(), 0); }

struct Asked {
  Asked(const void* x, const LongType* xShapeInfo, LongType xOffset) { std::printf("%g\n", LAST); }
};
struct Mean {
  Mean(const void* x, const LongType* xShapeInfo, LongType xOffset) { std::printf("%g\n", LAST); }
  // CHECK: explicit Mean(const sd::NDArray*
};
int kind(const Mean&) { return 1; }
int kind(...) { return 2; }

int main() {
  sd::NDArray a = window(counting(6), 2, 3);
  Backend backend;
  const Mean mean(a.buffer(), a.shapeInfo(), 0);
  std::printf("%g %d %d\n", run(backend, &a, 0), kind(&a), std::is_constructible<Asked, sd::NDArray*>::value);
}
// CHECK:         Converted 1 of 3 functions
// CHECK-COUNT-2: a template tests how it can be called
