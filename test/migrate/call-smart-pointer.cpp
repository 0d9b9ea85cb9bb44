// An array in a smart pointer is lent with get().
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#include <memory>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

template <typename T> void showAs(const std::unique_ptr<sd::NDArray>& held) {
  show(held->dataBuffer()->primary(), held->shapeInfo(), held->offset());
  // CHECK: show(held.get());
}
template void showAs<float>(const std::unique_ptr<sd::NDArray>&);

int main() {
  std::unique_ptr<sd::NDArray> owned(new sd::NDArray(window(counting(6), 2, 3)));
  const auto shared = std::make_shared<sd::NDArray>(window(counting(6), 1, 2));
  show(owned->dataBuffer()->primary(), owned->shapeInfo(), owned->offset());
  // CHECK: show(owned.get());
  show(shared->dataBuffer()->primary(), shared->shapeInfo(), shared->offset());
  // CHECK-NEXT: show(shared.get());
}
