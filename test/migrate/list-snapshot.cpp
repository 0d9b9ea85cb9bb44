// The handles are made before the call, so nothing may change the list during it, and it must have all its items.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

static long long lengthAt(void* shapeInfo) { return shape::length(static_cast<sd::LongType*>(shapeInfo)); }
static void** remembered;

extern "C" float byOther(void** buffers, void** shapes, int n, void** other, void* next) {
  other[0] = next;
  return *static_cast<float*>(buffers[0]) + lengthAt(shapes[0]);
}
// CHECK: byOther(void** buffers

extern "C" float byGlobal(void** buffers, void** shapes, int n, void* next) {
  remembered[0] = next;
  return *static_cast<float*>(buffers[0]) + lengthAt(shapes[0]);
}
// CHECK: byGlobal(void** buffers

extern "C" long long untilNull(void** buffers, void** shapes, int n) {
  long long sum = 0;
  for (int i = 0; i < n; i++) {
    if (buffers[i] == nullptr) break;
    sum += lengthAt(shapes[i]);
  }
  return sum;
}
// CHECK: untilNull(void** buffers

extern "C" long long returnsAtNull(void** buffers, void** shapes, int n) {
  long long sum = 0;
  for (int i = 0; i < n; i++) {
    if (buffers[i] == nullptr) return sum;
    sum += lengthAt(shapes[i]);
  }
  return sum;
}
// CHECK: returnsAtNull(void** buffers

extern "C" long long searched(void** buffers, void** shapes, int n, void* wanted) {
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += lengthAt(shapes[i]) + (buffers[i] != nullptr);
  for (int i = 0; i < n; i++) {
    if (buffers[i] == wanted) break;
    sum++;
  }
  return sum;
}
// CHECK: searched(OpaqueNDArrayArr

extern "C" int alike(void** buffers, void** shapes, int n) {
  int same = 0;
  for (int i = 0; i < n; i++) same += shapes[i] == shapes[0] && lengthAt(shapes[i]) > 0;
  return same;
}
// CHECK: alike(void** buffers

extern "C" long long besideExtras(void** extraPointers, void** shapes, int n) {
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += lengthAt(shapes[i]);
  return sum;
}
// CHECK: besideExtras(void** extraPointers, void** shapes

extern "C" long long narrow(void** buffers, void** shapes, int n) {
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += lengthAt(shapes[i]);
  return sum;
}
// CHECK: narrow(OpaqueNDArrayArr

int main(int arguments, char**) {
  sd::NDArray a = counting(2);
  float next[] = {5, 6, 7};
  void* info = const_cast<sd::LongType*>(a.shapeInfo());
  void *data[] = {a.buffer(), nullptr}, *kept[] = {a.buffer()}, *shapes[] = {info, info}, *extras[1] = {};
  std::printf("%g\n", byOther(data, shapes, 1, data, next));
  remembered = kept;
  std::printf("%g\n", byGlobal(kept, shapes, 1, next + 1));
  std::printf("%lld %d\n", untilNull(data, shapes, 8 * arguments), alike(data, shapes, 2));
  std::printf("%lld %lld\n", returnsAtNull(data, shapes, 8 * arguments), searched(data, shapes, 2, nullptr));
  const long long wide = (1LL << 32) + arguments;
  std::printf("%lld %lld\n", besideExtras(extras, shapes, 2), narrow(data, shapes, wide));
  // CHECK: ArraysOverPointers(data, shapes, static_cast<int>(wide))
}
