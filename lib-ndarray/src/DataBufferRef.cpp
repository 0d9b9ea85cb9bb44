#include <array/DataBufferRef.h>

namespace sd {

DataBufferRef DataBufferRef::allocate(size_t lenInBytes, DataType dataType) {
  DataBufferRef first;
  first._buffer = new DataBuffer(lenInBytes, dataType);
  first._shared = true;
  first.retain();
  return first;
}

void DataBufferRef::release() noexcept {
  if (_buffer->_references.fetch_sub(1, std::memory_order_acq_rel) == 1) delete _buffer;
}

}  // namespace sd
