// Another unit may have the new signature, or include the changed header under a pragma.
// RUN: %migrate %s %t | FileCheck %s
//--- wire.h
float checksum(const void* x, const long long* xShapeInfo, long long xOffset);
//--- other.cpp
#include <array/NDArray.h>
float weigh(sd::NDArray* x) { return -x->lengthOf(); }
//--- send.cpp
#pragma pack(push, 1)
#include "wire.h"
#pragma pack(pop)
//--- main.cpp
#include <fixture.h>
using sd::LongType;
#include "wire.h"
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
float weigh(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
float checksum(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST; }
int main() {
  sd::NDArray a = window(counting(6), 2, 3);
  std::printf("%g %g\n", weigh(a.buffer(), a.shapeInfo(), 0), checksum(a.buffer(), a.shapeInfo(), 0));
}
// CHECK:     Can convert 0 of 2 functions
// CHECK-DAG: other.cpp:2:7: weigh: with a handle it would clash with this overload
// CHECK-DAG: checksum: {{.*}}included under '#pragma pack'
