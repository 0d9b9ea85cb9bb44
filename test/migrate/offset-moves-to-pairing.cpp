// The offset of a local view goes to where the view meets a shape, computed once and still in bytes.
// RUN: %migrate %s %t | FileCheck %s
//--- include/array/InteropDataBuffer.h
#pragma once
#include <fixture.h>
namespace sd {
class InteropDataBuffer {
  DataBuffer* _storage;
  size_t _offset = 0;

 public:
  InteropDataBuffer(DataBuffer* storage, size_t offset = 0) : _storage(storage), _offset(offset) {}
  DataBuffer* getDataBuffer() const { return _storage; }
  void* primary() const { return static_cast<char*>(_storage->primary()) + _offset; }
  size_t byteOffset() const { return _offset; }
  void setByteOffset(size_t offset) { _offset = offset; }
};
}  // namespace sd
// CHECK-NOT: ffset
// CHECK: === main.cpp
//--- main.cpp
#include <array/InteropDataBuffer.h>
using Buffer = sd::InteropDataBuffer;

void show(Buffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1]);
}
Buffer* viewOf(sd::NDArray& array, size_t offset) { return new Buffer(array.dataBuffer(), offset); }
// CHECK: Buffer* viewOf(sd::NDArray& array) { return new Buffer(array.dataBuffer()); }

int main() {
  sd::NDArray x = counting(9), pair = counting(2);
  int next = 1;
  Buffer tailBuf(x.dataBuffer(), next++ * sizeof(float));
  // CHECK:      const size_t tailByteOffset = next++ * sizeof(float);
  // CHECK-NEXT: Buffer tailBuf(x.dataBuffer());
  show(&tailBuf, pair.shapeInfo(), nullptr);
  // CHECK-NEXT: show(sd::interop::ArrayOverBuffer(&tailBuf, pair.shapeInfo(), tailByteOffset, /*inBytes=*/true));
  print(sd::NDArray(tailBuf.getDataBuffer(), pair.shapeInfo(), nullptr, tailBuf.byteOffset() / sizeof(float)));
  // CHECK-NEXT: print(sd::NDArray(tailBuf.getDataBuffer(), pair.shapeInfo(), nullptr, tailByteOffset / sizeof(float)));

  Buffer* made = viewOf(x, 12);
  // CHECK: Buffer* made = viewOf(x);
  if (made != nullptr) show(made, pair.shapeInfo(), nullptr);
  // CHECK-NEXT: show(sd::interop::ArrayOverBuffer(made, pair.shapeInfo(), 12, /*inBytes=*/true));
  delete made;

  Buffer later(x.dataBuffer());
  later.setByteOffset(2 * sizeof(double));
  show(&later, pair.shapeInfo(), nullptr);
  // CHECK:      Buffer later(x.dataBuffer());
  // CHECK-NEXT: show(sd::interop::ArrayOverBuffer(&later, pair.shapeInfo(), 2 * sizeof(double), /*inBytes=*/true));
}
