// The shape and the offsets of sub-tensors are no array's parts, though the array beside them converts.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

extern "C" void showTads(void* x, const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets, int count) {
  // CHECK: extern "C" void showTads(void* x, const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets, int count) {
  for (int t = 0; t < count; t++)
    std::printf("%g\n", (static_cast<float*>(x) + tadOffsets[t])[shape::getIndexOffset(1, tadShapeInfo)]);
}

extern "C" void showAll(void* x, const sd::LongType* xShapeInfo, const sd::LongType* tadShapeInfo,
                        const sd::LongType* tadOffsets) {
  // CHECK: extern "C" void showAll(OpaqueNDArray x, const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets) {
  showTads(x, tadShapeInfo, tadOffsets, shape::length(xShapeInfo) / shape::length(tadShapeInfo));
}

int main() {
  sd::NDArray view = window(counting(8), 2, 4);
  const sd::LongType two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'}, starts[] = {0, 2};
  showAll(view.buffer(), view.shapeInfo(), two, starts);
  // CHECK: showAll(&view, two, starts);
}
// CHECK: Converted 1 of 1 function
