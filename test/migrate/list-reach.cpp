// A list converts only if each item that is read is shown to lie below its count, or to be a twin on the device.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <functional>

namespace samediff {
struct Threads {
  static void parallel_for(std::function<void(int, long, long, long)> run, long start, long stop) { run(0, start, stop, 1); }
};
}  // namespace samediff

static long long lengthAt(void* shapeInfo) { return shape::length(static_cast<sd::LongType*>(shapeInfo)); }

extern "C" long long inParallel(void** buffers, void** shapeInfos, int n) {
  long long sum = 0;
  auto part = [&](int, long start, long stop, long) {
    for (auto i = start; i < stop; i++) sum += *static_cast<float*>(buffers[i]);
  };
  samediff::Threads::parallel_for(part, 0, n);
  return sum;
}
// CHECK: inParallel(OpaqueNDArrayArr

extern "C" float onDevice(void** buffers, void** shapes, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += *static_cast<float*>(buffers[i + n]) + lengthAt(shapes[i]);
  return sum;
}
// CHECK: onDevice(OpaqueNDArrayArr

extern "C" long long pastCount(void** buffers, void** shapes, int n) {
  long long sum = 0;
  for (int i = 0; i <= n; i++) sum += lengthAt(shapes[i]);
  return sum;
}
// CHECK: pastCount(void** buffers

extern "C" void swaps(void** buffers, void** shapes, int n) {
  for (int i = 0; i < n; i++) buffers[i] = lengthAt(shapes[i]) > 2 ? nullptr : buffers[i];
}
// CHECK: swaps(void** buffers

extern "C" void scatter(void* x, const sd::LongType* xShapeInfo, void** targets, const sd::LongType* zShapeInfo) {
  for (sd::LongType i = 0; i < shape::length(xShapeInfo); i++)
    static_cast<float*>(targets[i])[shape::getIndexOffset(0, zShapeInfo)] = static_cast<float*>(x)[i];
}
// CHECK: scatter(OpaqueNDArray x, void** targets, const sd::LongType* zShapeInfo) {

int main() {
  sd::NDArray a = counting(2), b = counting(3);
  float device[] = {10, 20};
  void* data[] = {a.buffer(), b.buffer(), device, device + 1};
  void* shapes[] = {const_cast<sd::LongType*>(a.shapeInfo()), const_cast<sd::LongType*>(b.shapeInfo())};
  std::printf("%lld\n", inParallel(data, shapes, 2));
  std::printf("%g\n", onDevice(data, shapes, 2));
  // CHECK: ArraysOverPointers(data, shapes, 2, /*length=*/4)
  std::printf("%lld\n", pastCount(data, shapes, 1));
  scatter(a.buffer(), a.shapeInfo(), data + 2, b.shapeInfo());
  swaps(data, shapes, 2);
  std::printf("%g %d\n", device[1], data[1] == nullptr);
}
// CHECK: === summary
// CHECK-DAG: no parameter is shown to count the items
// CHECK-DAG: the function writes into the list
