// The program is built with sanitizers, and so takes the branches that the database does not.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;

#ifdef __SANITIZE_ADDRESS__
#define TRACE() std::printf("at %d\n", static_cast<int>(xOffset))
#define ADVANCE() (a = window(whole, 5, 2))
#define REAL double
typedef double real;
typedef unsigned char Index;
#else
#define TRACE()
#define ADVANCE()
#define REAL float
typedef float real;
typedef LongType Index;
#endif
#define ENTER() TRACE()

void traced(void* x, const LongType* xShapeInfo, LongType xOffset) {
  ENTER();
  std::printf("%g\n", static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1]);
}
// CHECK: void traced(OpaqueNDArray x) {
// CHECK: LongType xOffset = x->offset();

double byMacro(void* x, const LongType* xShapeInfo, LongType xOffset) {
  return static_cast<REAL*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}
// CHECK: double byMacro(OpaqueNDArray x) {
// CHECK: static_cast<REAL*>(

double byAlias(void* x, const LongType* xShapeInfo, LongType xOffset) {
  return static_cast<real*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}
// CHECK: double byAlias(OpaqueNDArray x) {

double typed(const REAL* x, const LongType* xShapeInfo, LongType xOffset) {
  return x[xOffset + shape::length(xShapeInfo) - 1];
}
// CHECK: double typed(const sd::NDArray* x) {

float narrow(void* x, const LongType* xShapeInfo, Index xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: Index xOffset = x->offset();

void show(void* x, const LongType* xShapeInfo, LongType xOffset) {
  std::printf("%g\n", static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray whole = counting(8), a = window(whole, 1, 2), b = window(whole, 2, 2);
  traced(b.dataBuffer()->primary(), b.shapeInfo(), b.offset());

  const LongType start = a.offset();
  ADVANCE();
  show(a.dataBuffer()->primary(), a.shapeInfo(), start);
  // CHECK: show(sd::interop::ArrayOverPointer(a.dataBuffer()->primary(), a.shapeInfo(), start

  sd::NDArray far = window(counting(300), 258, 2);
  const Index cut = far.offset();
  show(far.dataBuffer()->primary(), far.shapeInfo(), cut);
  std::printf("%g\n", narrow(far.dataBuffer()->primary(), far.shapeInfo(), far.offset()));

  real loose[] = {1, 2, 3, 4, 5, 6, 7, 8};
  void* untyped = loose;
  std::printf("%g\n", byMacro(untyped, b.shapeInfo(), 3));
  std::printf("%g\n", byAlias(untyped, b.shapeInfo(), 3));
  std::printf("%g\n", typed(loose, b.shapeInfo(), 3));
}
