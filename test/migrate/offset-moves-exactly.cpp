// A moved offset goes through the conversions that it did, and moves the pointer just as the method did.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct WideBuffer {
  WideBuffer(void* base, unsigned char offset) : base(base), offset(offset) {}
  void* data() const { return static_cast<double*>(base) + offset; }
  void* base;
  long offset;
};
struct ScaledBuffer {
  ScaledBuffer(char* base, unsigned offset) : base(base), offset(offset) {}
  void* data() const { return base != nullptr ? base + offset * sizeof(float) : nullptr; }
  char* base;
  unsigned offset;
};
struct CountBuffer {
  CountBuffer(float* base, unsigned offset) : base(base), offset(offset) {}
  float* data() const { return base + offset; }
  long position(int step) const { return offset + step; }
  float* base;
  unsigned offset;
};
// CHECK: long position(int step) const { return static_cast<unsigned int>(step); }

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  const float* values = static_cast<float*>(x);
  if (values == nullptr) return static_cast<void>(std::printf("none\n"));
  std::printf("%g %g %lld\n", *values, values[xOffset + shape::length(xShapeInfo) - 1], xOffset);
}

int main() {
  float values[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const sd::LongType two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  int wraps = 257;
  WideBuffer wide(values, wraps);
  // CHECK: const long wideOffset = static_cast<unsigned char>(wraps);
  show(wide.data(), two, 1);
  // CHECK: static_cast<double*>(wide.data()) + wideOffset,
  ScaledBuffer scaled(reinterpret_cast<char*>(values), 3), none(nullptr, 3);
  show(scaled.data(), two, 1);
  // CHECK: scaled.data() != nullptr ? static_cast<char*>(scaled.data()) + 3 * sizeof(float) : nullptr
  show(none.data(), two, 0);
  std::printf("%ld\n", CountBuffer(values, 0).position(-1));
}
// CHECK-NOT: stays
