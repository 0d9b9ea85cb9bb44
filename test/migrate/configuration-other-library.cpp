// A profile carries the rules over to a library with other names.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
version: 1
array: {class: tl::Tensor, header: '"tensor.h"', handle: TensorRef, data: begin(), typedData: as(), shape: dims(),
        offset: skip(), storage: block(), constStorage: block()}
storage: {class: tl::Block, base: start()}
shape: {integer: long, readers: ["tl::count"], lengths: ["tl::count"]}
//--- tensor.h
#pragma once
namespace tl {
struct Block { float values[4]; void* start() { return values; } };
struct Tensor {
  Block* _block; const long* _dims; long _skip;
  Block* block() const { return _block; }
  const long* dims() const { return _dims; }
  long skip() const { return _skip; }
  void* begin() { return _block->values + _skip; }
  template <typename T> T* as() { return static_cast<T*>(begin()); }
};
inline long count(const long* dims) { return dims[0]; }
}
//--- main.cpp
#include <cstdio>

#include "tensor.h"
// CHECK: typedef tl::Tensor* TensorRef;

float last(void* data, const long* dims, long skip) { return (static_cast<float*>(data) + skip)[tl::count(dims) - 1]; }
// CHECK: float last(TensorRef [[T:[a-z]+]]) { return [[T]]->as<float>()[tl::count([[T]]->dims()) - 1]; }

int main() {
  tl::Block block = {{1, 2, 3, 4}};
  const long two = 2;
  tl::Tensor middle = {&block, &two, 1};
  std::printf("%g\n", last(middle.block()->start(), middle.dims(), middle.skip()));
  // CHECK: last(&middle)
}
