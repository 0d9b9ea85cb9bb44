// An offset that is always zero goes, with its parameter, its accessors and the arithmetic that applies it.
// RUN: %migrate %s %t | FileCheck %s
//--- Chunk.h
#include <fixture.h>

class Chunk {
 public:
  /// @param storage the bytes
  /// @param offset where the view starts,
  ///        in bytes
  Chunk(sd::DataBuffer* storage, size_t offset);
  // CHECK:      /// @param storage the bytes
  // CHECK-NEXT: explicit Chunk(sd::DataBuffer* storage);

  /// In bytes.
  size_t start() const;
  size_t firstElement() const { return _storage == nullptr ? 0 : start() / sizeof(float); }
  void setStart(size_t offset) { _offset = offset; }

  void* data() const { return _storage == nullptr ? nullptr : static_cast<char*>(_storage->primary()) + _offset; }
  // CHECK-EMPTY:
  // CHECK-NEXT: void* data() const { return _storage == nullptr ? nullptr : _storage->primary(); }
  float at(int i) const { return _storage->primaryAsT<float>()[firstElement() + i]; }
  // CHECK-NEXT: float at(int i) const { return _storage->primaryAsT<float>()[i]; }

 private:
  sd::DataBuffer* _storage;
  size_t _offset;  // in bytes
  // CHECK:      sd::DataBuffer* _storage;
  // CHECK-NEXT: };
};
//--- main.cpp
#include "Chunk.h"

Chunk::Chunk(sd::DataBuffer* storage, size_t offset) : _storage(storage), _offset(offset) {}
// CHECK: Chunk::Chunk(sd::DataBuffer* storage) : _storage(storage) {}

size_t Chunk::start() const { return _offset; }

int main() {
  // CHECK-EMPTY:
  // CHECK-NEXT: int main() {
  sd::NDArray x = counting(3);
  Chunk first(x.dataBuffer(), 0), second(x.dataBuffer(), first.start());
  // CHECK: Chunk first(x.dataBuffer()), second(x.dataBuffer());
  if (x.lengthOf() > 1) second.setStart(0);
  const auto skipped = second.firstElement();
  size_t last = 2;
  // CHECK-NEXT: size_t last = 2;
  last -= skipped * 2;
  std::printf("%g %g\n", first.at(last), static_cast<float*>(second.data())[skipped]);
  // CHECK-NEXT: std::printf("%g %g\n", first.at(last), static_cast<float*>(second.data())[0]);
}
