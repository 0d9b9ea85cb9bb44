// A buffer is not the array that it was made from, if that may have an offset: the buffer's own offset counts.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1]);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  OpaqueDataBuffer fromStart(view.dataBuffer());
  OpaqueDataBuffer fromSecond(&fromStart, 3 * sizeof(float), sizeof(float));
  show(&fromStart, view.shapeInfo(), nullptr);
  // CHECK: show(sd::interop::ArrayOverBuffer(&fromStart, view.shapeInfo()));
  show(&fromSecond, view.shapeInfo(), nullptr);
  // CHECK-NEXT: show(sd::interop::ArrayOverBuffer(&fromSecond, view.shapeInfo()));

  auto fresh = sd::NDArrayFactory::create<float>('c', {2}, {7, 8});
  fresh = window(counting(6), 3, 2);
  OpaqueDataBuffer freshBuf(fresh.dataBuffer());
  show(&freshBuf, fresh.shapeInfo(), nullptr);
  // CHECK: show(sd::interop::ArrayOverBuffer(&freshBuf, fresh.shapeInfo()));
}
// CHECK: .cpp:13:3: show: the array's offset is dropped
