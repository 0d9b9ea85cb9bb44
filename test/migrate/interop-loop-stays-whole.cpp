// The data is read ahead of a loop only where no jump, pragma or change of the storage can tell.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>
using sd::LongType;
void logStep();

void twice(int op, OpaqueDataBuffer* dbZ, const LongType* hZShapeInfo, const LongType* dZShapeInfo) {
  const LongType length = shape::length(hZShapeInfo);
  switch (op) {
    case 1:
      for (LongType i = 0; i < length; i++) static_cast<float*>(dbZ->primary())[i] *= 2;
    default:;
  }
  // CHECK:      const auto zData = z->buffer();
  // CHECK-NEXT: switch (op) {
#pragma GCC ivdep
  for (LongType i = 0; i < length; i++) static_cast<float*>(dbZ->primary())[i] += 1;
  // CHECK:      const auto zData2 = z->buffer();
  // CHECK-NEXT: #pragma GCC ivdep
  void (*const step)() = logStep;
  for (LongType i = 0; i < length; i++) step(), static_cast<float*>(dbZ->primary())[i] -= 3;
  // CHECK: step(), z->bufferAsT<float>()[i] -= 3;
}
void logStep() { std::printf("step\n"); }

int main() {
  sd::NDArray z = counting(3);
  OpaqueDataBuffer buffer(z.dataBuffer());
  twice(1, &buffer, z.shapeInfo(), nullptr);
  print(z);
}
