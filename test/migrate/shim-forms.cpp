// Each kind of function keeps its old signature, right after the new one. What is private to the file needs none.
// RUN: %migrate %s %t --compat shim | FileCheck %s
#include <fixture.h>
#include <memory>
using sd::LongType;

template <typename T>
T last(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  return (static_cast<const T*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK:      template <typename T>
// CHECK:      template <typename T>
// CHECK-NEXT: {{\[\[}}gnu::deprecated("pass handles to last (ndmigrate v1: 1+2+3)")]]
// CHECK:      return last<T>(sd::interop::ArrayOverPointer(x, xShapeInfo, xOffset));
template float last<float>(const void*, const LongType*, LongType);
// CHECK:      template float last<float>(const sd::NDArray*);
// CHECK-NEXT: template float last<float>(const void*, const LongType*, LongType);

struct Head {
  Head(void* x, const LongType* xShapeInfo, LongType xOffset) : value((static_cast<float*>(x) + xOffset)[shape::getIndexOffset(0, xShapeInfo)]) {}
  // CHECK: Head(sd::interop::ArrayOverPointer(x, xShapeInfo, xOffset * sizeof(float), /*inBytes=*/true)) {}
  float plus(void* y, const LongType* yShapeInfo, LongType yOffset, std::unique_ptr<int> more, int = 0) const {
    return value + *more + (static_cast<float*>(y) + yOffset)[shape::getIndexOffset(0, yShapeInfo)];
  }
  // CHECK: return plus(sd::interop::ArrayOverPointer(y, yShapeInfo, yOffset * sizeof(float), /*inBytes=*/true),
  // CHECK-NEXT: std::forward<decltype(more)>(more), argument5);
  float value;
};

static float own(void* x, const LongType* xShapeInfo, LongType xOffset) { return (static_cast<float*>(x) + xOffset)[0]; }
// CHECK:     static float own(OpaqueNDArray x)
// CHECK-NOT: deprecated
// CHECK:     int main

int main() {
  auto all = sd::NDArrayFactory::create<float>('c', {4}, {1, 2, 3, 4});
  sd::NDArray a = all.slice(0, 1, 3);
  void* base = a.dataBuffer()->primary();
  const Head head(base, a.shapeInfo(), a.offset());
  std::printf("%g %g %g\n", last<float>(base, a.shapeInfo(), a.offset()), own(base, a.shapeInfo(), a.offset()),
              head.plus(base, a.shapeInfo(), a.offset(), std::unique_ptr<int>(new int(5))));
}
// CHECK: The old signatures stay as 3 shims
