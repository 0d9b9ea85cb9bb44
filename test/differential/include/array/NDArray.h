// As much of libnd4j's array as the generated programs use. It includes no C++ library, so that
// thousands of them can be built.
#ifndef TEST_DIFFERENTIAL_ARRAY_NDARRAY_H
#define TEST_DIFFERENTIAL_ARRAY_NDARRAY_H

#include <stddef.h>

extern "C" int printf(const char* format, ...);

namespace sd {
typedef long long LongType;
/// The value is the size of an element.
enum DataType { FLOAT32 = 4, DOUBLE = 8 };
}  // namespace sd

/// A shape is the rank, the sizes, the strides and the data type.
namespace shape {
inline int rank(const sd::LongType* info) { return static_cast<int>(info[0]); }
inline const sd::LongType* shapeOf(const sd::LongType* info) { return info + 1; }
inline const sd::LongType* stride(const sd::LongType* info) { return info + 1 + rank(info); }

inline sd::LongType length(const sd::LongType* info) {
  sd::LongType count = 1;
  for (int axis = 0; axis < rank(info); axis++) count *= shapeOf(info)[axis];
  return count;
}

inline sd::LongType getIndexOffset(sd::LongType index, const sd::LongType* info) {
  sd::LongType place = 0;
  for (int axis = rank(info) - 1; axis >= 0; index /= shapeOf(info)[axis--])
    place += index % shapeOf(info)[axis] * stride(info)[axis];
  return place;
}
}  // namespace shape

namespace sd {

struct ArrayOptions {
  static DataType dataType(const LongType* info) { return static_cast<DataType>(info[1 + 2 * shape::rank(info)]); }
};

struct DataTypeUtils {
  static size_t sizeOf(const LongType* info) { return ArrayOptions::dataType(info); }
};

struct LaunchContext {
  static LaunchContext* defaultContext() { return nullptr; }
};

class DataBuffer {
 public:
  DataBuffer(void* host, void* device, size_t /*bytes*/, DataType /*type*/) : _host(host), _device(device) {}

  void* primary() { return _host; }
  void* special() { return _device; }
  template <typename T>
  T* primaryAsT() {
    return static_cast<T*>(_host);
  }

 private:
  void *_host, *_device;
};

class NDArray {
 public:
  /// Copies the shape, as libnd4j does.
  NDArray(DataBuffer* storage, LongType* info, LaunchContext* /*context*/, LongType offset)
      : _storage(storage), _offset(offset) {
    for (int at = 0; at < 2 + 2 * shape::rank(info); at++) _shape[at] = info[at];
  }

  DataBuffer* dataBuffer() { return _storage; }
  DataBuffer* getDataBuffer() const { return _storage; }
  const LongType* shapeInfo() const { return _shape; }
  const LongType* specialShapeInfo() const { return _shape; }
  LongType offset() const { return _offset; }
  LongType lengthOf() const { return shape::length(_shape); }
  size_t sizeOfT() const { return DataTypeUtils::sizeOf(_shape); }

  void* buffer() { return start(); }
  const void* buffer() const { return start(); }
  void* specialBuffer() { return from(_storage->special()); }
  const void* specialBuffer() const { return from(_storage->special()); }
  template <typename T>
  T* bufferAsT() {
    return static_cast<T*>(buffer());
  }
  template <typename T>
  const T* bufferAsT() const {
    return static_cast<const T*>(buffer());
  }

 private:
  void* start() const { return _storage == nullptr ? nullptr : from(_storage->primary()); }
  void* from(void* base) const { return base == nullptr ? nullptr : static_cast<char*>(base) + _offset * sizeOfT(); }

  DataBuffer* _storage;
  LongType _offset;
  LongType _shape[6];
};

}  // namespace sd

#endif
