#include <array/DataBuffer.h>

#include <cstdlib>
#include <new>

namespace sd {

DataBuffer::DataBuffer(size_t lenInBytes, DataType dataType) : DataBuffer(nullptr, lenInBytes, dataType) {
  if (lenInBytes == 0) return;
  // calloc gets large blocks from the system already zeroed, without touching their pages.
  _primary = std::calloc(1, lenInBytes);
  if (_primary == nullptr) throw std::bad_alloc();
  _ownsPrimary = true;
}

void DataBuffer::close() noexcept {
  if (_ownsPrimary) std::free(_primary);
  _ownsPrimary = false;
  _primary = nullptr;
  _special = nullptr;
  _lenInBytes = 0;
}

}  // namespace sd
