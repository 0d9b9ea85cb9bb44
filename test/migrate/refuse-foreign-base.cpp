// An override stays if its base is another library's, or takes its types from a template.
// RUN: %migrate %s %t --exclude vendor | FileCheck %s
//--- vendor/plugin.h
struct Plugin {
  virtual void apply(void* z, const long long* zShapeInfo, long long zOffset) = 0;
};
//--- zero.cpp
#include <array/NDArray.h>

#include "vendor/plugin.h"

struct ZeroLast : Plugin {
  void apply(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) override {
    (static_cast<float*>(z) + zOffset)[shape::length(zShapeInfo) - 1] = 0;
  }
};

template <typename A, typename B, typename C>
struct Visitor {
  virtual void visit(A, B, C) = 0;
};

struct ZeroSecond : Visitor<void*, const sd::LongType*, sd::LongType> {
  void visit(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) override {
    (static_cast<float*>(z) + zOffset)[shape::getIndexOffset(1, zShapeInfo)] = 0;
  }
};
// CHECK:      Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, not-editable (2)
// CHECK-NEXT:   vendor/plugin.h:2:16: Plugin::apply: it is declared in a generated, excluded or outside file
// CHECK-NEXT:   zero.cpp:17:8: ZeroSecond::visit: it overrides or specialises a function that cannot change
