#include <array/DataBuffer.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <string>
#include <utility>

namespace sd {

DataBuffer::DataBuffer(size_t lenInBytes, DataType dataType) : DataBuffer(nullptr, lenInBytes, dataType) {
  if (lenInBytes == 0) return;
  // calloc gets large blocks from the system already zeroed, without touching their pages.
  _primary = std::calloc(1, lenInBytes);
  if (_primary == nullptr) throw std::bad_alloc();
  _ownsPrimary = true;
  if (dataType == UTF8)
    std::uninitialized_value_construct_n(primaryAsT<std::string>(), lenInBytes / sizeof(std::string));
}

void DataBuffer::close() noexcept {
  if (_release != nullptr) std::exchange(_release, nullptr)(_releaseContext);
  if (_ownsPrimary && _dataType == UTF8) std::destroy_n(primaryAsT<std::string>(), _lenInBytes / sizeof(std::string));
  if (_ownsPrimary) std::free(_primary);
  _ownsPrimary = false;
  _primary = nullptr;
  _special = nullptr;
  _lenInBytes = 0;
}

}  // namespace sd
