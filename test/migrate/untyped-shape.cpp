// A shape may come as a void*, if the function or its callees read it as one.
// RUN: %migrate %s %t | FileCheck %s
//--- reader.cpp
#include <fixture.h>

long long lengthBehind(const void* where) { return shape::length(static_cast<const sd::LongType*>(where)); }

//--- main.cpp
#include <fixture.h>

long long lengthBehind(const void* where);

extern "C" float last(void* buffer, void* shapeInfo) {
  return static_cast<float*>(buffer)[lengthBehind(shapeInfo) - 1];
}
// CHECK: float last(OpaqueNDArray array) {
// CHECK: void* shapeInfo = const_cast<sd::LongType*>(array->shapeInfo());

extern "C" float byUse(const void* x, const void* info) {
  auto* sizes = static_cast<const sd::LongType*>(info);
  return static_cast<const float*>(x)[shape::getIndexOffset(1, sizes)];
}
// CHECK: float byUse(OpaqueNDArray x) {

struct Outline {
  int sides;
};
extern "C" float draw(void* data, void* shape) { return *static_cast<float*>(data) * static_cast<Outline*>(shape)->sides; }
// CHECK: float draw(void* data, void* shape) {

int main() {
  sd::NDArray x = window(counting(6), 1, 3);
  const float end = last(x.buffer(), const_cast<sd::LongType*>(x.shapeInfo()));
  // CHECK: last(&x);
  float loose[] = {7, 8, 9};
  const void* untyped = x.shapeInfo();
  const float second = byUse(loose, untyped);
  // CHECK: ArrayOverPointer(loose, static_cast<const sd::LongType*>(untyped))
  Outline square = {4};
  std::printf("%g %g %g\n", end, second, draw(loose, &square));
}
// CHECK: === summary
// CHECK: what is named as a shape is also cast to another type
