// Explicit instantiations follow their template, also as the argument of a macro.
// RUN: %migrate %s %t | FileCheck %s
//--- last.h
#include <array/NDArray.h>
template <typename T>
T last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
extern template float last<float>(void*, const sd::LongType*, sd::LongType);
// CHECK: extern template float last<float>(OpaqueNDArray);
//--- last.cpp
#include "last.h"
template <typename T>
T last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<T*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
template float last<float>(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
// CHECK: {{^}}template float last<float>(OpaqueNDArray x);

#define FOR_INTEGERS(NAME, SIGNATURE) \
  template int NAME<int> SIGNATURE;   \
  template short NAME<short> SIGNATURE
FOR_INTEGERS(last, (void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset));
// CHECK: FOR_INTEGERS(last, (OpaqueNDArray x));
//--- main.cpp
#include <fixture.h>

#include "last.h"
int main() {
  sd::NDArray f = window(counting(6), 2, 3);
  sd::NDArray i = window(sd::NDArrayFactory::create<int>('c', {4}, {5, 6, 7, 8}), 1, 2);
  std::printf("%g\n", last<float>(f.dataBuffer()->primary(), f.shapeInfo(), f.offset()));
  std::printf("%d\n", last<int>(i.dataBuffer()->primary(), i.shapeInfo(), i.offset()));
  // CHECK: last<int>(&i)
}
