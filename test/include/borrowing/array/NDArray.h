// A library in which a subclass of the array can borrow a shape, with the traps of libnd4j of August 2024.
// Put this folder on the include path, then test/include for the interop buffer, and leave lib-ndarray off it.
#ifndef TEST_BORROWING_ARRAY_NDARRAY_H
#define TEST_BORROWING_ARRAY_NDARRAY_H

#include <array/DataBuffer.h>

#include <atomic>
#include <memory>
#include <new>
#include <string>
#include <vector>

namespace sd {

class ConstantShapeBuffer;

struct AffinityManager {
  /// A test may set it, to 0 or 1.
  static int& currentDeviceId() {
    static thread_local int device = 0;
    return device;
  }
};

struct ErrorReference {
  void setErrorCode(int code) { errorCode = code; }
  void setErrorMessage(const char* message) { errorMessage = message; }

  int errorCode = 0;
  std::string errorMessage;
};

class LaunchContext {
 public:
  /// How often libnd4j would have taken its global lock.
  static std::atomic<long>& locks() {
    static std::atomic<long> count(0);
    return count;
  }
  static LaunchContext* defaultContext() {
    static LaunchContext ofDevice[2];
    locks()++;
    return &ofDevice[AffinityManager::currentDeviceId()];
  }
  ErrorReference* errorReference() { return &_error; }

 private:
  ErrorReference _error;
};

class NDArray {
 public:
  NDArray() = default;

  /// Copies the shape, and refuses what libnd4j's constructor does.
  NDArray(DataBuffer* storage, LongType* info, LaunchContext* context = LaunchContext::defaultContext(),
          LongType offset = 0)
      : _buffer(storage),
        _offset(offset),
        _context(context),
        _length(shape::length(info)),
        _dataType(ArrayOptions::dataType(info)),
        _copy(std::make_shared<std::vector<LongType>>(info, info + shape::shapeInfoLength(info))) {
    _shapeInfo = _copy->data();
    if (storage == nullptr && !shape::isEmptyConst(info)) throw std::runtime_error("the storage is null");
    for (int axis = 0; axis < shape::rank(info); axis++)
      if (shape::stride(info)[axis] == 0 && _length != 0) throw std::runtime_error("a stride is zero");
  }

  static void* operator new(size_t bytes) { return ::operator new(bytes); }
  static void operator delete(void* /*neverFreed*/) {}

  DataBuffer* dataBuffer() { return _buffer; }
  DataBuffer* getDataBuffer() const { return _buffer; }
  const LongType* shapeInfo() const { return _shapeInfo; }
  const LongType* specialShapeInfo() const { return _shapeInfoD != nullptr ? _shapeInfoD : _shapeInfo; }
  LongType offset() const { return _offset; }
  LongType lengthOf() const { return _length; }
  DataType dataType() const { return _dataType; }
  size_t sizeOfT() const { return DataTypeUtils::sizeOf(_dataType); }
  LaunchContext* getContext() const { return _context; }
  void setContext(LaunchContext* context) { _context = context; }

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

 protected:
  DataBuffer* _buffer = nullptr;
  LongType _offset = 0;
  ConstantShapeBuffer* _shapeInfoBuffer = nullptr;
  const LongType* _shapeInfo = nullptr;
  const LongType* _shapeInfoD = nullptr;
  LaunchContext* _context = LaunchContext::defaultContext();
  LongType _length = -1;
  DataType _dataType = FLOAT32;
  int _deviceId = AffinityManager::currentDeviceId();

 private:
  void* start() const { return _buffer == nullptr ? nullptr : from(_buffer->primary()); }
  void* from(void* base) const {
    return base == nullptr ? nullptr : static_cast<char*>(base) + _offset * static_cast<LongType>(sizeOfT());
  }

  std::shared_ptr<std::vector<LongType>> _copy;
};

}  // namespace sd

#endif
