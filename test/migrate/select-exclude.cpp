// An excluded unit is not parsed or edited, and holds nothing back.
// RUN: %migrate %s %t --exclude 'stale/*' | FileCheck %s
// RUN: FileCheck %s --check-prefix=JSON < %t/report.json
//--- last.h
#include <array/NDArray.h>
inline float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: inline float last(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
//--- used.cpp
#include "last.h"
//--- stale/old.cpp
#ifdef __clang__
#error "never parsed"
#endif
float last(void* x, const long long* xShapeInfo, long long xOffset);
// CHECK: float last(void* x, const long long* xShapeInfo, long long xOffset);
// CHECK: Excluded files still mention 1 converted function.

// JSON:      "excludedMentions": [
// JSON-NEXT:   {
// JSON-NEXT:     "column": 7,
// JSON-NEXT:     "file": "stale/old.cpp",
// JSON-NEXT:     "line": 4
