// The array's header brings macros along, and a shim would copy a parameter once more.
// RUN: %migrate %s %t --compat shim | FileCheck %s
//--- ops.h
float last(const void* x, const long long* xShapeInfo, long long xOffset);
//--- legacy.cpp
#include "ops.h"
#ifndef BUFSIZ
#define BUFSIZ 2
#endif
int room() { return BUFSIZ; }
//--- main.cpp
#include <fixture.h>
using sd::LongType;
#include "ops.h"
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
struct Counted {
  int copies = 0;
  Counted() = default;
  Counted(const Counted& other) : copies(other.copies + 1) {}
};
float last(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
float counts(const void* x, const LongType* xShapeInfo, LongType xOffset, Counted given) { return LAST + given.copies; }
int room();
int main() { std::printf("%d\n", room()); }
// CHECK:     Can convert 0 of 2 functions
// CHECK-DAG: last: an include that it needs would define 'BUFSIZ', which legacy.cpp tests
// CHECK-DAG: counts: a shim would run a parameter's copy constructor once more
