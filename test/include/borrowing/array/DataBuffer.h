// The stand-in's storage. It only ever wraps the caller's memory.
#ifndef TEST_BORROWING_ARRAY_DATABUFFER_H
#define TEST_BORROWING_ARRAY_DATABUFFER_H

#include <array/DataTypeUtils.h>

namespace sd {

class DataBuffer {
 public:
  DataBuffer(void* host, void* device, size_t bytes, DataType type)
      : _host(host), _device(device), _bytes(bytes), _type(type), _isOnDevice(device != nullptr) {
    if (type == UNKNOWN) throw std::runtime_error("a buffer needs a type");
  }
  DataBuffer(const DataBuffer&) = delete;

  void* primary() { return _host; }
  void* special() { return _device; }
  template <typename T>
  T* primaryAsT() {
    return static_cast<T*>(_host);
  }
  size_t getLenInBytes() const { return _bytes; }
  DataType getDataType() const { return _type; }

  /// Until the device side counts as current, libnd4j under CUDA copies to it when it is asked for.
  void readSpecial() { _isOnDevice = true; }
  bool isSpecialActual() const { return _isOnDevice; }

  void close() { _host = _device = nullptr; }

 private:
  void *_host, *_device;
  size_t _bytes;
  DataType _type;
  bool _isOnDevice;
};

}  // namespace sd

#endif
