// Overrides change as one, even those that name no parameter.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Op {
  virtual ~Op() {}
  virtual void apply(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) const = 0;
  // CHECK: virtual void apply(OpaqueNDArray z) const = 0;
};

struct Identity : Op {
  void apply(void*, const sd::LongType*, sd::LongType) const override {}
  // CHECK: void apply(OpaqueNDArray) const override {}
};

struct ZeroLast : Identity {
  void apply(void* out, const sd::LongType* outShapeInfo, sd::LongType outOffset) const final {
    // CHECK: void apply(OpaqueNDArray z) const final {
    Identity::apply(out, outShapeInfo, outOffset);
    // CHECK-NEXT: Identity::apply(z);
    (static_cast<float*>(out) + outOffset)[shape::length(outShapeInfo) - 1] = 0;
  }
};

int main() {
  sd::NDArray whole = counting(6);
  sd::NDArray view = window(whole, 2, 3);
  const Op& op = ZeroLast();
  op.apply(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: op.apply(&view);
  print(whole);
}
// CHECK: Converted 1 of 1 function
