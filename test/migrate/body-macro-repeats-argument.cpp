// An argument that a macro expands several times is edited once.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#define SELECT(TYPE, NAME, ARGUMENTS) \
  if (TYPE == sd::FLOAT32)            \
    NAME<float> ARGUMENTS;            \
  else                                \
    NAME<double> ARGUMENTS

template <typename T>
void showLast(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<T*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  SELECT(sd::ArrayOptions::dataType(xShapeInfo), showLast, (x, xShapeInfo, xOffset));
}
// CHECK: void show(OpaqueNDArray x) {
// CHECK: SELECT(sd::ArrayOptions::dataType(x->shapeInfo()), showLast, (x));

int main() {
  sd::NDArray f = window(counting(6), 2, 3);
  sd::NDArray d = window(sd::NDArrayFactory::create<double>('c', {3}, {7, 8, 9}), 1, 2);
  show(f.dataBuffer()->primary(), f.shapeInfo(), f.offset());
  show(d.dataBuffer()->primary(), d.shapeInfo(), d.offset());
}
