#include <array/DataBufferRef.h>

namespace sd {

DataBufferRef DataBufferRef::allocate(size_t lenInBytes, DataType dataType) {
  return firstTo(new DataBuffer(lenInBytes, dataType));
}

DataBufferRef DataBufferRef::adopt(void* primary, void* special, size_t lenInBytes, DataType dataType,
                                   DataBuffer::Release release, void* context) {
  auto* buffer = new DataBuffer(primary, special, lenInBytes, dataType);
  buffer->_release = release;
  buffer->_releaseContext = context;
  return firstTo(buffer);
}

DataBufferRef DataBufferRef::firstTo(DataBuffer* buffer) noexcept {
  DataBufferRef first;
  first._buffer = buffer;
  first._shared = true;
  first.retain();
  return first;
}

void DataBufferRef::release() noexcept {
  if (_buffer->_references.fetch_sub(1, std::memory_order_acq_rel) == 1) delete _buffer;
}

}  // namespace sd
