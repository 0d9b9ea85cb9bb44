// Storage: a run of bytes. It has no offset; where a view starts is known to NDArray alone.
#ifndef NDARRAY_ARRAY_DATABUFFER_H
#define NDARRAY_ARRAY_DATABUFFER_H

#include <array/DataType.h>
#include <system/common.h>

#include <atomic>

namespace sd {

/// A buffer that a caller constructs stays the caller's, and must outlive the use of any array over it.
/// One from DataBufferRef::allocate lives for as long as something refers to it.
class DataBuffer {
 public:
  /// Gives back memory that was adopted. It is called once, with the context that came with the memory.
  using Release = void (*)(void* context);

  /// As a length, says that the bounds are unknown. Views of such a buffer are not checked, and may start before it.
  static constexpr size_t unknownLength() { return static_cast<size_t>(-1); }

  /// Wraps the caller's host and device memory, and frees neither. Either may be null.
  DataBuffer(void* primary, void* special, size_t lenInBytes, DataType dataType)
      : _primary(primary), _special(special), _lenInBytes(lenInBytes), _dataType(dataType) {}
  DataBuffer(void* primary, size_t lenInBytes, DataType dataType)
      : DataBuffer(primary, nullptr, lenInBytes, dataType) {}

  /// Allocates zeroed host memory, or empty strings, and owns it.
  DataBuffer(size_t lenInBytes, DataType dataType);

  DataBuffer(const DataBuffer&) = delete;
  DataBuffer& operator=(const DataBuffer&) = delete;
  ~DataBuffer() { close(); }

  /// The start of the host memory. No view's offset is added.
  void* primary() { return _primary; }
  const void* primary() const { return _primary; }
  template <typename T>
  T* primaryAsT() {
    return static_cast<T*>(_primary);
  }

  /// The start of the device memory, or null. No view's offset is added.
  void* special() { return _special; }
  const void* special() const { return _special; }
  template <typename T>
  T* specialAsT() {
    return static_cast<T*>(_special);
  }

  size_t getLenInBytes() const { return _lenInBytes; }
  DataType getDataType() const { return _dataType; }

  /// From now on, `dense` and `ops` throw ReadOnlyError rather than write here. A raw pointer is not guarded.
  void makeReadOnly() { _isReadOnly = true; }
  bool isReadOnly() const { return _isReadOnly; }

  /// Gives up the memory now, freeing it if it is owned. Arrays over this buffer have null data from then on.
  void close() noexcept;

 private:
  friend class DataBufferRef;

  void* _primary;
  void* _special;
  size_t _lenInBytes;
  DataType _dataType;
  bool _ownsPrimary = false;
  bool _isReadOnly = false;
  Release _release = nullptr;
  void* _releaseContext = nullptr;
  std::atomic<size_t> _references{0};  // stays 0 in a caller's buffer
};

}  // namespace sd

#endif
