// The handle has its own device shape, but the one that was passed is still evaluated.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1]);
}
void compare(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - shape::length(dXShapeInfo)]);
}

const sd::LongType* upload(const sd::LongType* info) {
  std::printf("uploading\n");
  return info;
}

int main() {
  sd::NDArray x = counting(4);
  OpaqueDataBuffer buffer(x.dataBuffer());
  const sd::LongType* info = x.shapeInfo();
  // CHECK: const sd::LongType* info = x.shapeInfo();
  show(&buffer, x.shapeInfo(), upload(info));
  // CHECK-NEXT: show((static_cast<void>(upload(info)), sd::interop::ArrayOverBuffer(&buffer, x.shapeInfo())));
  compare(&buffer, x.shapeInfo(), upload(info));
  // A view that copies could not give the function the device shape that it reads, so that stays a parameter.
  // CHECK: compare(sd::interop::ArrayOverBuffer(&buffer, x.shapeInfo()), upload(info));
}
