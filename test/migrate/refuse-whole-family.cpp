// What holds one override back holds back its family.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

struct Op {
  virtual void apply(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) = 0;
};

struct ZeroLast : Op {
  void apply(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) override {
    (static_cast<float*>(z) + zOffset)[shape::length(zShapeInfo) - 1] = 0;
  }
};

auto entry = &ZeroLast::apply;
// CHECK:      Can convert 0 of 1 function: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, address-taken (1)
// CHECK-NEXT:   .cpp:14:15: Op::apply: its address is taken
