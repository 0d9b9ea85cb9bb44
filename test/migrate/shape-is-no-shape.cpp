// A view reads shape information, so a list of sizes, or a shape that is yet to be filled in, gets none.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <cstring>

extern "C" long long product(void* data, const sd::LongType* shape, int rank) {
  long long all = data != nullptr;
  for (int i = 0; i < rank; i++) all *= shape[i];
  return all;
}
// CHECK: product(void* data, const sd::LongType* shape

extern "C" float corner(void* data, const sd::LongType* shape) { return static_cast<float*>(data)[shape[0] * shape[1] - 1]; }
// CHECK: corner(void* data, const sd::LongType* shape

extern "C" bool isGiven(void* data, void* shape) { return data != nullptr && shape != nullptr; }
// CHECK: isGiven(void* data, void* shape

extern "C" long long afterHeader(void* x, void* xShape) { return shape::length(static_cast<sd::LongType*>(xShape) + 1); }
// CHECK: afterHeader(void* x, void* xShape

extern "C" void describe(void* z, sd::LongType* zShapeInfo) {
  const sd::LongType vector[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  for (int i = 0; i < 6; i++) zShapeInfo[i] = vector[i];
  static_cast<float*>(z)[shape::length(zShapeInfo) - 1] = 7;
}
// CHECK: describe(void* z, sd::LongType* zShapeInfo

extern "C" long long fromBytes(void* x, void* xShapeInfo) { return shape::length(static_cast<sd::LongType*>(xShapeInfo)); }
// CHECK: fromBytes(OpaqueNDArray x)

int main() {
  float values[6] = {1, 2, 3, 4, 5, 6};
  const std::vector<sd::LongType> sizes = {3, 2};
  sd::LongType rowsAndColumns[] = {3, 2}, unfilled[6], withHeader[] = {99, 1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  std::vector<sd::LongType> copy = sizes, headed(withHeader, withHeader + 7);
  std::printf("%lld %g\n", product(values, sizes.data(), 2), corner(values, rowsAndColumns));
  std::printf("%d %lld\n", isGiven(values, copy.data()), afterHeader(values, headed.data()));
  describe(values, unfilled);
  std::printf("%g %lld\n", values[1], fromBytes(values, reinterpret_cast<char*>(unfilled)));
}
// CHECK: === summary
// CHECK-DAG: reads the shape as a plain list of numbers
// CHECK-DAG: too short to be shape information
// CHECK-DAG: nothing shows that the shape is shape information
// CHECK-DAG: the function fills in the shape
