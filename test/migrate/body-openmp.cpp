// A part that an OpenMP clause names stays a variable, and the pragma stays on its loop.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

float sum(void* data, const sd::LongType* shapeInfo, sd::LongType offset) {
  const sd::LongType length = shape::length(shapeInfo);
  float total = 0;
#pragma omp parallel for num_threads(2) default(none) shared(data) firstprivate(offset, length) reduction(+ : total)
  for (sd::LongType i = 0; i < length; i++) total += static_cast<float*>(data)[offset + i];
  return total;
}
// CHECK:      float sum(OpaqueNDArray array) {
// CHECK:        sd::LongType offset = array->offset();
// CHECK:      #pragma omp parallel for num_threads(2) default(none) shared(data) firstprivate(offset, length)
// CHECK-NEXT:   for (sd::LongType i = 0; i < length; i++)

int main() {
  sd::NDArray view = window(counting(8), 2, 5);
  std::printf("%g\n", sum(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
}
