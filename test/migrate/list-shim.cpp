// A shim's message tells which parameters are a list or an untyped shape, so that its calls can move later.
// RUN: %migrate %s %t --compat shim | FileCheck %s
#include <fixture.h>

extern "C" long long lengths(void** buffers, void** shapes, int n, void* z, void* zShapeInfo) {
  long long sum = shape::length(static_cast<sd::LongType*>(zShapeInfo));
  for (int i = 0; i < n; i++) sum += shape::length(static_cast<sd::LongType*>(shapes[i]));
  return sum;
}
// CHECK: lengthsNDArray(OpaqueNDArrayArr
// CHECK: 1+2s+3n, 4+5s)

int main() {
  sd::NDArray a = counting(2);
  void* data[] = {a.buffer()};
  void* shapes[] = {const_cast<sd::LongType*>(a.shapeInfo())};
  std::printf("%lld\n", lengths(data, shapes, 1, a.buffer(), const_cast<sd::LongType*>(a.shapeInfo())));
}

// RUN: cd %t && echo 'long long later(void** d, void** s, void* z) { return lengths(d, s, 1, z, s[0]); }' >> list-shim.cpp
// RUN: ndmigrate migrate -p build | FileCheck %s --check-prefix=LATER
// LATER: lengthsNDArray({{.*}}ArraysOverPointers(d, s, 1), 1,
