// The lender stops setting the offset only if nothing that borrows from it can tell.
// RUN: %migrate %s %t | FileCheck %s
// RUN: grep 'class BorrowedBuffer' %t/ArrayViews.h && not grep ffset %t/ArrayViews.h
// RUN: sed 's/neverDefined: .*/neverDefined: []/' %s > %t.unsure.cpp
// RUN: %migrate %t.unsure.cpp %t.unsure | FileCheck %s --check-prefix=UNSURE
// RUN: %migrate %s %t.peeks --extra-arg=-DPEEKS | FileCheck %s --check-prefix=PEEKS
// RUN: grep -F '_buffer.setByteOffset(' %t.peeks/ArrayViews.h
//--- .ndmigrate.yaml
version: 1
neverDefined: [TRACES, PEEKS]
//--- include/array/InteropDataBuffer.h
#pragma once
#include <fixture.h>
namespace sd {
class InteropDataBuffer {
  DataBuffer* _storage;
  size_t _offset = 0;

 public:
  InteropDataBuffer(DataBuffer* storage) : _storage(storage) {}
  DataBuffer* getDataBuffer() const { return _storage; }
  void* primary() const { return static_cast<char*>(_storage->primary()) + _offset; }
  size_t byteOffset() const { return _offset; }
  void setByteOffset(size_t offset) { _offset = offset; }
};
}  // namespace sd
//--- lend.cpp
#include <array/InteropDataBuffer.h>

void prepare(const std::vector<const sd::InteropDataBuffer*>& buffers) {
  for (const auto& each : buffers) {
    if (each != nullptr) each->getDataBuffer()->primary();
#ifdef TRACES
    std::printf("%p\n", each->primary());
#endif
#if PEEKS
    const sd::InteropDataBuffer* front = buffers.front();
    std::printf("%p\n", PEEKS ? front->primary() : nullptr);
#endif
  }
}

// CHECK:     prepare({sd::interop::BorrowedBuffer(x)});
// UNSURE:    reaches 'prepare', where it is used in an inactive #if; {{.*}} 'neverDefined: [PEEKS]'
// PEEKS:     an array's storage is lent with its offset, and {{.*}}reaches 'prepare', where it reaches 'primary'
float last(sd::InteropDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  prepare({dbX});
  return static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1];
}
