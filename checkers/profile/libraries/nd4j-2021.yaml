# libnd4j as of January 2021.
version: 2
extends: nd4j-2024

deviceMarkers: [__global__, __device__, _CUDA_G, _CUDA_D, _CUDA_HD, op_def]

array:
  offset: bufferOffset()
  writesTypedData: false # bufferAsT() also copies from the device
  deviceDataFallsBackToHost: true

interop:
  byteOffset: offset()
  elementOffset: ""
  setByteOffset: setOffset()
  removableWhenUnused: true # its destructor closes nothing

shape:
  integer: Nd4jLong

# Storage is held by shared_ptr.
borrowing:
  fields: [_buffer, _offset, _shapeInfo, _shapeInfoD, _context, _length, _dataType, _deviceId]
  pointerView: |
    // A view of memory and a shape that belong to someone else, for one statement.
    class ArrayOverPointer {
      struct Array : sd::NDArray {
        friend class ArrayOverPointer;
        sd::LaunchContext* deviceContext = _context;
        Array* next = nullptr;
      };

      // Every constructor of an array takes a global lock, so a thread reuses the arrays that it has made.
      static Array*& spares() {
        static thread_local Array* first = nullptr;
        static thread_local struct AtThreadExit {
          ~AtThreadExit() {
            while (first != nullptr) ::delete pop(first);
          }
        } atThreadExit;
        return first;
      }
      static Array* pop(Array*& list) {
        Array* first = list;
        list = first->next;
        return first;
      }
      static Array* take() {
        Array*& list = spares();
        while (list != nullptr && list->_deviceId != sd::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new Array;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static sd::DataType typeOf(const Nd4jLong* info) {
        try {
          return info != nullptr ? sd::ArrayOptions::dataType(info) : sd::INT8;
        } catch (...) {
          return sd::INT8;
        }
      }
      // From the pointer to the end of the last element.
      static size_t bytesOf(const Nd4jLong* info, Nd4jLong offset, bool inBytes) {
        const size_t width = sd::DataTypeUtils::sizeOf(typeOf(info));
        size_t span = info != nullptr && shape::length(info) != 0 ? 1 : 0;
        for (int axis = 0; span != 0 && axis < shape::rank(info); axis++)
          if (shape::stride(info)[axis] > 0) span += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
        const Nd4jLong end = span * width + offset * (inBytes ? 1 : width);
        return end > 0 ? end : 0;
      }
      // The other constructor refuses two null pointers.
      static std::shared_ptr<sd::DataBuffer> wrap(const void* host, const void* device, size_t bytes, sd::DataType type) {
        if (host == nullptr && device == nullptr) return std::make_shared<sd::DataBuffer>();
        return std::make_shared<sd::DataBuffer>(const_cast<void*>(host), const_cast<void*>(device), bytes, type);
      }

      Array* const _array = take();

     public:
      ArrayOverPointer(const void* host, const void* device, const Nd4jLong* info, Nd4jLong offset = 0,
                       bool inBytes = false) {
        _array->_context = _array->deviceContext;
        _array->_buffer = wrap(host, device, bytesOf(info, offset, inBytes), typeOf(info));
        _array->_buffer->readSpecial();  // so that nothing is copied to the device
        _array->_shapeInfo = info;
        _array->_shapeInfoD = nullptr;
        _array->_length = info == nullptr || shape::isEmpty(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        if (inBytes && offset % _array->sizeOfT() != 0) _array->_dataType = sd::INT8;  // count bytes
        _array->_offset = inBytes ? offset / static_cast<Nd4jLong>(_array->sizeOfT()) : offset;
      }
      ArrayOverPointer(const void* host, const Nd4jLong* info, Nd4jLong offset = 0, bool inBytes = false)
          : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
      ArrayOverPointer(const ArrayOverPointer&) = delete;
      ~ArrayOverPointer() {
        _array->_buffer = nullptr;
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverPointer& withDeviceShape(const Nd4jLong* info) {
        _array->_shapeInfoD = info;
        return *this;
      }
      operator sd::NDArray*() { return _array; }
    };
  bufferView: |
    // A view of an interop buffer at the buffer's offset, for one statement. It borrows the shape.
    class ArrayOverBuffer {
      struct Array : sd::NDArray {
        friend class ArrayOverBuffer;
        sd::LaunchContext* deviceContext = _context;
        Array* next = nullptr;
      };

      // Every constructor of an array takes a global lock, so a thread reuses the arrays that it has made.
      static Array*& spares() {
        static thread_local Array* first = nullptr;
        static thread_local struct AtThreadExit {
          ~AtThreadExit() {
            while (first != nullptr) ::delete pop(first);
          }
        } atThreadExit;
        return first;
      }
      static Array* pop(Array*& list) {
        Array* first = list;
        list = first->next;
        return first;
      }
      static Array* take() {
        Array*& list = spares();
        while (list != nullptr && list->_deviceId != sd::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new Array;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static sd::DataType typeOf(const Nd4jLong* info) {
        try {
          return info != nullptr ? sd::ArrayOptions::dataType(info) : sd::INT8;
        } catch (...) {
          return sd::INT8;
        }
      }

      Array* const _array = take();

     public:
      ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const Nd4jLong* info, Nd4jLong offset = 0,
                      bool inBytes = false) {
        const Nd4jLong elements = inBytes ? 0 : offset;
        Nd4jLong bytes = inBytes ? offset : 0;
        if (buffer != nullptr) bytes += buffer->offset();
        _array->_context = _array->deviceContext;
        _array->_buffer = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
        _array->_shapeInfo = info;
        _array->_shapeInfoD = nullptr;
        _array->_length = info == nullptr || shape::isEmpty(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        const Nd4jLong width = _array->sizeOfT();
        if (bytes % width != 0) _array->_dataType = sd::INT8;  // count bytes
        _array->_offset = bytes % width != 0 ? elements * width + bytes : elements + bytes / width;
      }
      ArrayOverBuffer(const ArrayOverBuffer&) = delete;
      ~ArrayOverBuffer() {
        _array->_buffer = nullptr;
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverBuffer& withDeviceShape(const Nd4jLong* info) {
        _array->_shapeInfoD = info;
        return *this;
      }
      operator sd::NDArray*() { return _array; }
    };

support:
  lender:
    definition: |
      // Lends an array's storage to code that takes an interop buffer, for one statement.
      class BorrowedBuffer {
          sd::InteropDataBuffer _buffer;

      public:
          explicit BorrowedBuffer(const sd::NDArray* array) : _buffer(array != nullptr ? array->getDataBuffer() : nullptr) {
              if (_buffer.getDataBuffer() != nullptr) _buffer.setOffset(array->bufferOffset() * array->sizeOfT());
          }
          operator sd::InteropDataBuffer*() { return _buffer.getDataBuffer() != nullptr ? &_buffer : nullptr; }
      };

# The C API that it would inherit is written for the 2024 classes, so none is added.
api:
  declarations: ""

hazards:
  - >-
    Without a device, specialBuffer() gives the host pointer where the interop buffer's special() gave none.
    Kernels get that as their device pointer; check that no CPU kernel reads or tests it.
