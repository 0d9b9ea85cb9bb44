// The device pointer is read only from an array with storage, and a view keeps the one that was passed.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void launch(void* host, void* device, sd::LongType length) {
  std::printf("%lld: %g %g\n", length, host ? *static_cast<float*>(host) : 0, device ? *static_cast<float*>(device) : 0);
}

extern "C" void upload(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo) {
  const sd::LongType length = shape::length(hXShapeInfo);
  launch(hX, dX, length);
  // CHECK: launch(x->buffer(), x->dataBuffer() != nullptr ? x->specialBuffer() : nullptr, length);
}

int main() {
  float host[] = {1, 2, 3, 4}, device[] = {10, 20, 30, 40};
  const sd::LongType three[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  sd::DataBuffer both(host, device, sizeof host, sd::FLOAT32);
  sd::NDArray view(&both, three, sd::LaunchContext::defaultContext(), 1);
  upload(view.buffer(), view.shapeInfo(), view.specialBuffer(), view.specialShapeInfo());
  // CHECK: upload(&view);
  upload(host + 1, three, device, three);
  // CHECK-NEXT: upload(sd::interop::ArrayOverPointer(host + 1, device, three));
  sd::NDArray empty = sd::NDArrayFactory::empty<float>();
  upload(empty.buffer(), empty.shapeInfo(), nullptr, nullptr);
  // CHECK: upload(sd::interop::ArrayOverPointer(empty.buffer(), empty.shapeInfo()));
}
