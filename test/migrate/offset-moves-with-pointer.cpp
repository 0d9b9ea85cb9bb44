// A view's data pointer that meets a shape is moved by the offset. The offset that is given there stays as it is.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <memory>

struct FloatBuffer {
  FloatBuffer(float* base) : base(base), skipped(0) {}
  FloatBuffer(float* values, int skipped) : base(values), skipped(skipped) {}
  float* data() const { return base + skipped; }

  float* base;
  int skipped;
};
// Without its offset the second constructor would repeat the first.
// CHECK:      struct FloatBuffer {
// CHECK-NEXT:   FloatBuffer(float* base) : base(base) {}
// CHECK-NEXT:   float* data() const { return base; }

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1]);
}

int main() {
  float values[] = {1, 2, 3, 4, 5, 6, 7, 8};
  sd::NDArray pair = counting(2);
  for (int row = 0; row < 2; row++) {
    std::unique_ptr<FloatBuffer> rest(new FloatBuffer(values, row * 4));
    // CHECK:      const int restOffset = row * 4;
    // CHECK-NEXT: std::unique_ptr<FloatBuffer> rest(new FloatBuffer(values));
    show(rest->data(), pair.shapeInfo(), 1);
    // CHECK-NEXT: show(sd::interop::ArrayOverPointer(rest->data() + restOffset, pair.shapeInfo(), 1 * sizeof(float),
    // CHECK-NEXT: /*inBytes=*/true));
    std::printf("from %d\n", rest->skipped);
    // CHECK-NEXT: std::printf("from %d\n", restOffset);
    show(FloatBuffer(values, row + 2).data(), pair.shapeInfo(), 0);
    // CHECK-NEXT: show(sd::interop::ArrayOverPointer(FloatBuffer(values).data() + (row + 2), pair.shapeInfo()));
  }
}
