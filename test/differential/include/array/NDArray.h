// As much of libnd4j's array as the generated programs use. It includes no C++ library, so that
// thousands of them can be built. With BORROWABLE it has the default constructor and the protected
// fields that let a subclass point at another's storage and shape.
#ifndef TEST_DIFFERENTIAL_ARRAY_NDARRAY_H
#define TEST_DIFFERENTIAL_ARRAY_NDARRAY_H

#include <stddef.h>

extern "C" int printf(const char* format, ...);

namespace sd {
typedef long long LongType;
/// The value is the size of an element.
enum DataType { UNKNOWN = 0, INT8 = 1, FLOAT32 = 4, DOUBLE = 8 };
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

inline bool isEmptyConst(const sd::LongType* info) { return length(info) == 0; }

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
  static size_t sizeOf(DataType type) { return type; }
};

struct AffinityManager {
  static int currentDeviceId() { return 0; }
};

struct LaunchContext {
  static LaunchContext* defaultContext() { return nullptr; }
};

class DataBuffer {
 public:
  DataBuffer(void* host, void* device, size_t /*bytes*/, DataType /*type*/) : _host(host), _device(device) {}

  void* primary() { return _host; }
  void* special() { return _device; }
  void readSpecial() const {}
  template <typename T>
  T* primaryAsT() {
    return static_cast<T*>(_host);
  }

 private:
  void *_host, *_device;
};

class NDArray {
 public:
#ifdef BORROWABLE
  NDArray() = default;
  /// Copies the shape to where it stays for good, as libnd4j does.
  NDArray(DataBuffer* storage, LongType* info, LaunchContext* /*context*/, LongType offset)
      : _buffer(storage), _offset(offset), _length(shape::length(info)), _dataType(ArrayOptions::dataType(info)) {
    static LongType cache[4096], *end = cache;
    _shapeInfo = end;
    for (int at = 0; at < 2 + 2 * shape::rank(info); at++) *end++ = info[at];
  }

  const LongType* specialShapeInfo() const { return _shapeInfoD != nullptr ? _shapeInfoD : _shapeInfo; }
  LongType lengthOf() const { return _length; }
  size_t sizeOfT() const { return _dataType; }
#else
  /// Copies the shape, as libnd4j does.
  NDArray(DataBuffer* storage, LongType* info, LaunchContext* /*context*/, LongType offset)
      : _buffer(storage), _offset(offset) {
    for (int at = 0; at < 2 + 2 * shape::rank(info); at++) _shapeInfo[at] = info[at];
  }

  const LongType* specialShapeInfo() const { return _shapeInfo; }
  LongType lengthOf() const { return shape::length(_shapeInfo); }
  size_t sizeOfT() const { return DataTypeUtils::sizeOf(_shapeInfo); }
#endif

  DataBuffer* dataBuffer() { return _buffer; }
  DataBuffer* getDataBuffer() const { return _buffer; }
  const LongType* shapeInfo() const { return _shapeInfo; }
  LongType offset() const { return _offset; }

  void* buffer() { return start(); }
  const void* buffer() const { return start(); }
  void* specialBuffer() { return from(_buffer->special()); }
  const void* specialBuffer() const { return from(_buffer->special()); }
  template <typename T>
  T* bufferAsT() {
    return static_cast<T*>(buffer());
  }
  template <typename T>
  const T* bufferAsT() const {
    return static_cast<const T*>(buffer());
  }

 private:
  void* start() const { return _buffer == nullptr ? nullptr : from(_buffer->primary()); }
  void* from(void* base) const { return base == nullptr ? nullptr : static_cast<char*>(base) + _offset * sizeOfT(); }

#ifdef BORROWABLE
 protected:
  DataBuffer* _buffer = nullptr;
  LongType _offset = 0;
  const LongType *_shapeInfo = nullptr, *_shapeInfoD = nullptr;
  const void* _shapeInfoBuffer = nullptr;
  LaunchContext* _context = nullptr;
  LongType _length = 0;
  DataType _dataType = FLOAT32;
  int _deviceId = 0;
#else
  DataBuffer* _buffer;
  LongType _offset;
  LongType _shapeInfo[6];
#endif
};

}  // namespace sd

#endif
