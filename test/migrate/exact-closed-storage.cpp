// Destroying an interop buffer closes its storage, and a pointer that was read before stays good.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>
using sd::LongType;

float closes(const void* x, const LongType* xShapeInfo, LongType xOffset, sd::DataBuffer* lease) {
  { OpaqueDataBuffer release(lease); }
  return (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

int main() {
  float values[] = {1, 2, 3, 4};
  sd::NDArray pair = counting(2);
  sd::DataBuffer first(values, sizeof values, pair.dataType()), second(values, sizeof values, pair.dataType());
  sd::NDArray a(&first, pair.shapeInfo(), sd::LaunchContext::defaultContext(), 1);
  sd::NDArray b(&second, pair.shapeInfo(), sd::LaunchContext::defaultContext(), 2);
  std::printf("%g\n", closes(a.dataBuffer()->primary(), a.shapeInfo(), a.offset(), &first));
  // CHECK: closes(&a, &first)
  void* base = b.dataBuffer()->primary();
  { OpaqueDataBuffer release(&second); }
  std::printf("%g\n", closes(base, b.shapeInfo(), b.offset(), &first));
  // CHECK: closes(sd::interop::ArrayOverPointer(base,
}
