// An array has no offset only if the profile lists what made it. The typed accessor is written only where it links.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
version: 1
array:
  class: Tensor
  header: '"tensor.h"'
  factories: ["Tensor::Tensor(char*", make]
  notFactories: ["make(int, int)"]
  typedDataFor: [float]
support: {pointerView: {class: ""}}
//--- tensor.h
#include <array/NDArray.h>
struct Tensor {
  explicit Tensor(char order);
  explicit Tensor(int first);
  sd::DataBuffer* dataBuffer();
  const sd::LongType* shapeInfo() const;
  sd::LongType offset() const;
  void* buffer();
  template <typename T>
  T* bufferAsT();
};
Tensor make(int length), make(int length, int padding);
//--- ops.cpp
#include "tensor.h"
using sd::LongType;
float a(void* x, const LongType* xShapeInfo, LongType xOffset) { return static_cast<float*>(x)[xOffset + xShapeInfo[1]]; }
// CHECK: x->bufferAsT<float>()[
long b(void* x, const LongType* xShapeInfo, LongType xOffset) { return static_cast<long*>(x)[xOffset + xShapeInfo[1]]; }
// CHECK: static_cast<long*>(x->buffer())[
float c(void* x, const LongType* xShapeInfo, LongType xOffset) { return static_cast<float*>(x)[xOffset + xShapeInfo[1]]; }
float d(void* x, const LongType* xShapeInfo, LongType xOffset) { return static_cast<float*>(x)[xOffset + xShapeInfo[1]]; }

float run() {
  Tensor fresh('c'), made = make(2), view(3), padded = make(2, 1);
  return a(fresh.dataBuffer()->primary(), fresh.shapeInfo(), 0) + b(made.dataBuffer()->primary(), made.shapeInfo(), 0) +
         c(view.dataBuffer()->primary(), view.shapeInfo(), 0) + d(padded.dataBuffer()->primary(), padded.shapeInfo(), 0);
}
// CHECK: a(&fresh) + b(&made)
// CHECK: Converted 2 of 4 functions
