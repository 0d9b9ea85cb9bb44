// The prepare and register lists stay the buffer's, and are lent each array's storage.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void copyLast(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
              OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo) {
  OpaqueDataBuffer::prepareSpecialUse({dbZ}, {dbX});
  // CHECK: OpaqueDataBuffer::prepareSpecialUse({sd::interop::BorrowedBuffer(z)}, {sd::interop::BorrowedBuffer(x)});
  float* out = static_cast<float*>(dbZ->primary());
  out[shape::length(hZShapeInfo) - 1] = static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1];
  OpaqueDataBuffer::registerSpecialUse({dbZ}, {dbX});
  // CHECK: OpaqueDataBuffer::registerSpecialUse({sd::interop::BorrowedBuffer(z)}, {sd::interop::BorrowedBuffer(x)});
}

int main() {
  sd::NDArray all = counting(6), two = window(all, 0, 2);
  OpaqueDataBuffer whole(all.dataBuffer());
  OpaqueDataBuffer tail(&whole, 2 * sizeof(float), 3 * sizeof(float));
  copyLast(&tail, two.shapeInfo(), nullptr, &whole, two.shapeInfo(), nullptr);
  print(all);
}
