// Parallel lists with a count become one list of handles, and the body gets its lists back.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

static float firstOfEach(void** data, void** shapes, int count) {
  float total = 0;
  for (int i = count - 1; i >= 0; i--)
    total += *static_cast<float*>(data[i]) * shape::length(static_cast<sd::LongType*>(shapes[i]));
  return total;
}
// CHECK: static float firstOfEach(void** data, void** shapes, int count) {

extern "C" float weigh(int scale, void** inputBuffers, void** inputShapes, int total) {
  return scale * firstOfEach(inputBuffers, inputShapes, total);
}
// CHECK: float weigh(int scale, OpaqueNDArrayArr inputs, int total) {
// CHECK-NEXT: PartsOfArrays inputParts(inputs, total);
// CHECK-NEXT: void** inputBuffers = inputParts.data();
// CHECK-NEXT: void** inputShapes = inputParts.shapes();

extern "C" long long ranks(const void* const* x, const sd::LongType** xShapeInfo, void** dx, int n) {
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += shape::rank(xShapeInfo[i]) + (x[i] != nullptr);
  return sum;
}
// CHECK: long long ranks(OpaqueNDArrayArr x, int n) {

extern "C" float alike(void** x, const sd::LongType* xShapeInfo, int n) {
  float total = shape::length(xShapeInfo);
  for (int i = 0; i < n; i++) total += static_cast<float*>(x[i])[shape::getIndexOffset(1, xShapeInfo)];
  return total;
}
// CHECK: float alike(OpaqueNDArrayArr x, int n) {

extern "C" float twice(void** inputBuffers, void** inputShapes, int numInputs) {
  return weigh(2, inputBuffers, inputShapes, numInputs);
}
// CHECK: float twice(OpaqueNDArrayArr inputs, int numInputs) {
// CHECK-NEXT: return weigh(2, inputs, numInputs);

int main() {
  sd::NDArray a = window(counting(6), 2, 2), b = window(counting(9), 4, 3, 2);
  void* data[] = {a.buffer(), b.buffer()};
  void* shapes[] = {const_cast<sd::LongType*>(a.shapeInfo()), const_cast<sd::LongType*>(b.shapeInfo())};
  const sd::LongType* typed[] = {a.shapeInfo(), b.shapeInfo()};
  std::printf("%g\n", weigh(3, data, shapes, 2));
  // CHECK: ArraysOverPointers(data, shapes, 2), 2)
  std::printf("%g %g\n", twice(data, shapes, 1), twice(nullptr, nullptr, 0));
  std::printf("%lld\n", ranks(data, typed, nullptr, 2));
  std::printf("%g %g\n", alike(data, a.shapeInfo(), 2), alike(nullptr, b.shapeInfo(), 0));
}
