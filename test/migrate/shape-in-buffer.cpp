// A shape may lie in a buffer of its own, of which only the host pointer is read.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <fixture.h>

static long long lengthIn(const void* holder, const void* /*onDevice*/) {
  return shape::length(static_cast<sd::LongType*>(static_cast<const OpaqueDataBuffer*>(holder)->primary()));
}

extern "C" void show(OpaqueDataBuffer* buffer, OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* specialShapeInfo) {
  const long long length = lengthIn(shapeInfo, specialShapeInfo);
  std::printf("%g\n", static_cast<float*>(buffer->primary())[length - 1]);
}
// CHECK: void show(OpaqueNDArray array) {
// CHECK-NEXT: BorrowedShape arrayShape(array->shapeInfo());
// CHECK-NEXT: OpaqueDataBuffer* shapeInfo = arrayShape;
// CHECK-NEXT: OpaqueDataBuffer* specialShapeInfo = nullptr;

extern "C" void measure(OpaqueDataBuffer* buffer, OpaqueDataBuffer* shapeInfo) {
  std::printf("%g %zu\n", *static_cast<float*>(buffer->primary()), shapeInfo->dataBuffer()->getLenInBytes());
}
// CHECK: void measure(OpaqueDataBuffer* buffer, OpaqueDataBuffer* shapeInfo) {

int main() {
  sd::NDArray x = counting(6);
  sd::LongType info[12] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  sd::DataBuffer shapeStorage(info, nullptr, sizeof(info), sd::INT64);
  OpaqueDataBuffer whole(x.dataBuffer()), shapeBuf(&shapeStorage);
  OpaqueDataBuffer tail(&whole, 12, 8);
  show(&tail, &shapeBuf, &shapeBuf);
  // CHECK: BorrowedShape::shapeIn(&shapeBuf)
  measure(&tail, &shapeBuf);
}
// CHECK: === summary
// CHECK: the function reads more of the shape's buffer than its host pointer
