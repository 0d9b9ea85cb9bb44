// A part that a lambda captures, by name or not, becomes a local.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  auto at = [data, offset](sd::LongType i) { return static_cast<float*>(data)[offset + i]; };
  auto length = [&] { return shape::length(shapeInfo); };
  std::printf("%g\n", at(length() - 1));
}
// CHECK: void show(OpaqueNDArray array) {
// CHECK: const sd::LongType* shapeInfo = array->shapeInfo();
// CHECK: auto at = [data, offset](sd::LongType i) {
// CHECK: auto length = [&] { return shape::length(shapeInfo); };

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  auto run = [&view] { show(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()); };
  // CHECK: auto run = [&view] { show(&view); };
  run();
}
