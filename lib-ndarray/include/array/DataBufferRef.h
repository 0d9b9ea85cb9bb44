// How an array holds its storage: shared if the library made it, borrowed if a caller did.
#ifndef NDARRAY_ARRAY_DATABUFFERREF_H
#define NDARRAY_ARRAY_DATABUFFERREF_H

#include <array/DataBuffer.h>

#include <utility>

namespace sd {

/// The count is inside the buffer, so a plain DataBuffer* that crossed the boundary can be shared again.
class DataBufferRef {
 public:
  /// New zeroed storage, deleted with its last reference.
  static DataBufferRef allocate(size_t lenInBytes, DataType dataType);

  /// Shares foreign memory. `release`, unless it is null, is called when the last reference goes, and not if this
  /// throws.
  static DataBufferRef adopt(void* primary, void* special, size_t lenInBytes, DataType dataType,
                             DataBuffer::Release release, void* context);

  DataBufferRef() = default;
  explicit DataBufferRef(DataBuffer* buffer) noexcept
      : _buffer(buffer), _shared(buffer != nullptr && buffer->_references.load(std::memory_order_relaxed) != 0) {
    retain();
  }
  DataBufferRef(const DataBufferRef& other) noexcept : _buffer(other._buffer), _shared(other._shared) { retain(); }
  DataBufferRef(DataBufferRef&& other) noexcept { swap(other); }
  DataBufferRef& operator=(DataBufferRef other) noexcept {
    swap(other);
    return *this;
  }
  ~DataBufferRef() {
    if (_shared) release();
  }

  DataBuffer* get() const { return _buffer; }

  /// Whether the library allocated the memory, and nothing else refers to it.
  bool isSoleOwner() const { return _shared && _buffer->_ownsPrimary && _buffer->_references.load() == 1; }

 private:
  static DataBufferRef firstTo(DataBuffer* buffer) noexcept;

  void retain() noexcept {
    if (_shared) _buffer->_references.fetch_add(1, std::memory_order_relaxed);
  }
  void release() noexcept;
  void swap(DataBufferRef& other) noexcept {
    std::swap(_buffer, other._buffer);
    std::swap(_shared, other._shared);
  }

  DataBuffer* _buffer = nullptr;
  bool _shared = false;  // kept here, because a borrowed buffer may be gone before this is destroyed
};

}  // namespace sd

#endif
