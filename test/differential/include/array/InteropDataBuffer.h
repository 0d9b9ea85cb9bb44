#ifndef TEST_DIFFERENTIAL_ARRAY_INTEROPDATABUFFER_H
#define TEST_DIFFERENTIAL_ARRAY_INTEROPDATABUFFER_H

#include <array/NDArray.h>

namespace sd {

class InteropDataBuffer {
 public:
  explicit InteropDataBuffer(DataBuffer* storage) : _storage(storage) {}

  DataBuffer* dataBuffer() { return _storage; }
  DataBuffer* getDataBuffer() const { return _storage; }
  void* primary() const { return static_cast<char*>(_storage->primary()) + _offset; }
  size_t byteOffset() const { return _offset; }
  void setByteOffset(size_t byteOffset) { _offset = byteOffset; }

 private:
  DataBuffer* _storage;
  size_t _offset = 0;
};

}  // namespace sd

typedef sd::InteropDataBuffer OpaqueDataBuffer;

#endif
