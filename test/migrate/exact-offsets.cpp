// An offset is folded only if it is shown to count the shape's elements. Any other travels as a number.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
#include <algorithm>
#include <cstring>
using sd::LongType;

float scaled(void* x, const LongType* xShapeInfo, LongType xOffset) {
  xOffset *= sizeof(float);
  return reinterpret_cast<float*>(static_cast<char*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: LongType xOffset = x->offset();
float inRows(void* x, const LongType* xShapeInfo, LongType xOffset) {
  float row[2];
  std::memcpy(row, static_cast<char*>(x) + xOffset * sizeof row, sizeof row);
  return row[shape::length(xShapeInfo) - 1];
}
// CHECK: static_cast<char*>(x->dataBuffer()->primary()) + x->offset() * sizeof row
float padded(void* x, const LongType* xShapeInfo, LongType xOffset, unsigned pad) {
  return static_cast<float*>(x)[(xOffset + int(shape::rank(xShapeInfo) - 1)) - pad];
}
// CHECK: [(x->offset() + int(
float cut(void* x, const LongType* xShapeInfo, uint16_t xOffset) { return static_cast<float*>(x)[xOffset + xShapeInfo[0]]; }
// CHECK: uint16_t xOffset = x->offset();
float bound(void* x, const LongType* xShapeInfo, LongType xOffset) {
  const LongType least = 1, &start = std::max(xOffset, least);
  return static_cast<float*>(x)[start + shape::length(xShapeInfo) - 1];
}
// CHECK: LongType xOffset = x->offset();
int masked(const void* x, const LongType* xShapeInfo, LongType xOffset) {
  return (static_cast<const short*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: x->bufferAsT<short>()
float told(const void* x, const LongType* xShapeInfo, LongType byteOffset) {
  float value;
  std::memcpy(&value, static_cast<const char*>(x) + byteOffset, sizeof value);
  return value * shape::length(xShapeInfo) + byteOffset;
}
// CHECK: LongType byteOffset = x->offset(); /* in bytes, as the callers pass it */

int main() {
  sd::NDArray whole = counting(70000), view = window(whole, 3, 2), far = window(whole, 65540, 2);
  float loose[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const short mask[] = {0, 1, 2, 3, 4, 5, 6, 7};
  char packet[12] = "head";
  std::memcpy(packet + 6, loose + 2, sizeof(float));
  const LongType two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  std::printf("%g\n", scaled(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  // CHECK: scaled(&view)
  std::printf("%g\n", padded(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), 1));
  std::printf("%g\n", cut(far.dataBuffer()->primary(), far.shapeInfo(), far.offset()));
  std::printf("%g\n", bound(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()));
  std::printf("%g %d %g\n", inRows(loose, two, 2), masked(mask, view.shapeInfo(), view.offset()), told(packet, two, 6));
  // CHECK: masked(sd::interop::ArrayOverPointer(mask + view.offset(), view.shapeInfo()))
}
// CHECK: Converted 7 of 7 functions
