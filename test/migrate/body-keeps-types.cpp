// An accessor whose type differs from the parameter's must not pick another overload.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void note(int) { std::printf("int\n"); }
void note(sd::LongType) { std::printf("long\n"); }
void note(sd::LongType*) { std::printf("mutable\n"); }
void note(const sd::LongType*) { std::printf("const\n"); }

void show(void* data, sd::LongType* shapeInfo, int offset) {
  note(offset);
  note(shapeInfo);
  std::printf("%g\n", (static_cast<float*>(data) + offset)[shape::length(shapeInfo) - 1]);
}
// CHECK:      void show(OpaqueNDArray array) {
// CHECK-NEXT:   sd::LongType* shapeInfo = const_cast<sd::LongType*>(array->shapeInfo());
// CHECK-NEXT:   int offset = array->offset();

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  show(view.dataBuffer()->primary(), const_cast<sd::LongType*>(view.shapeInfo()), view.offset());
  // CHECK: show(&view);
}
