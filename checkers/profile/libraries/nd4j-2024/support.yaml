# nd4j-2024.yaml, continued: the C++ that a migration adds.

# Small C++11 classes that migrated code may need. Each is added only where it is used.
# Here and under 'api', a line that gets or sets the interop buffer's offset is left out once it has none.
support:
  # Built from (data, [deviceData,] shape[, offset[, inBytes]]); converts to a handle.
  pointerView:
    class: ArrayOverPointer
    definition: |
      // A view of memory that belongs to someone else.
      class ArrayOverPointer {
        sd::DataBuffer _buffer;
        sd::NDArray _array;

        static sd::LongType widthOf(const sd::LongType* info) { return sd::DataTypeUtils::sizeOf(info); }
        static void* moved(const void* start, sd::LongType bytes) {
          return start != nullptr ? static_cast<char*>(const_cast<void*>(start)) + bytes : nullptr;
        }
        // The largest length stands for unknown bounds, as when the view reaches before its pointer.
        static size_t bytesOf(const sd::LongType* info, sd::LongType first) {
          sd::LongType behind = 0, ahead = shape::length(info) == 0 ? 0 : 1;
          for (int axis = 0; ahead != 0 && axis < shape::rank(info); axis++) {
            const sd::LongType reach = (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
            (reach < 0 ? behind : ahead) += reach;
          }
          const size_t unknown = static_cast<size_t>(-1), end = static_cast<size_t>(first) + ahead;
          return first < -behind || end > unknown / widthOf(info) ? unknown : end * widthOf(info);
        }

        // An offset counts whole elements, so odd bytes move the pointers.
        ArrayOverPointer(sd::LongType first, sd::LongType oddBytes, const void* host, const void* device,
                         const sd::LongType* info)
            : _buffer(moved(host, oddBytes), moved(device, oddBytes), bytesOf(info, first),
                      sd::ArrayOptions::dataType(info)),
              _array(&_buffer, const_cast<sd::LongType*>(info), sd::LaunchContext::defaultContext(), first) {}

       public:
        ArrayOverPointer(const void* host, const void* device, const sd::LongType* info, sd::LongType offset = 0,
                         bool inBytes = false)
            : ArrayOverPointer(inBytes ? offset / widthOf(info) : offset, inBytes ? offset % widthOf(info) : 0, host,
                               device, info) {}
        ArrayOverPointer(const void* host, const sd::LongType* info, sd::LongType offset = 0, bool inBytes = false)
            : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
        operator sd::NDArray*() { return &_array; }
      };
  # Built from (interopBuffer, shape[, offset[, inBytes]]); converts to a handle.
  # With a const shape, the view's constructor would lose to the one that takes void*.
  bufferView:
    class: ArrayOverBuffer
    definition: |
      // A view of an interop buffer, at the buffer's offset. An empty array has no buffer.
      class ArrayOverBuffer {
        sd::DataBuffer _unbounded;  // the same memory, moved by the bytes that make no whole element
        sd::NDArray _array;

        static sd::LongType startOf(const sd::InteropDataBuffer* buffer, sd::LongType bytes) {
          if (buffer == nullptr) return 0;
          bytes += buffer->byteOffset();
          return bytes;
        }
        static void* moved(void* start, sd::LongType bytes) {
          return start != nullptr ? static_cast<char*>(start) + bytes : nullptr;
        }
        sd::NDArray viewOf(sd::DataBuffer* storage, sd::LongType* info, sd::LongType first, bool hasOddBytes) {
          try {
            if (!hasOddBytes) return sd::NDArray(storage, info, sd::LaunchContext::defaultContext(), first);
          } catch (...) {
            // The storage is null, or the shape reaches outside it.
          }
          return sd::NDArray(&_unbounded, info, sd::LaunchContext::defaultContext(), first);
        }

        ArrayOverBuffer(sd::DataBuffer* storage, const sd::LongType* info, sd::LongType elements, sd::LongType bytes,
                        sd::LongType width)
            : _unbounded(storage != nullptr ? moved(storage->primary(), bytes % width) : nullptr,
                         storage != nullptr ? moved(storage->special(), bytes % width) : nullptr,
                         static_cast<size_t>(-1), sd::ArrayOptions::dataType(info)),
              _array(viewOf(storage, const_cast<sd::LongType*>(info), elements + bytes / width, bytes % width != 0)) {}

       public:
        ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType offset = 0,
                        bool inBytes = false)
            : ArrayOverBuffer(buffer != nullptr ? buffer->getDataBuffer() : nullptr, info, inBytes ? 0 : offset,
                              startOf(buffer, inBytes ? offset : 0), sd::DataTypeUtils::sizeOf(info)) {}
        operator sd::NDArray*() { return &_array; }
      };
  # Built from a handle; converts to an interop buffer.
  lender:
    class: BorrowedBuffer
    definition: |
      // Lends an array's storage to code that takes an interop buffer, for one statement.
      class BorrowedBuffer {
        union {
          sd::InteropDataBuffer _buffer;  // never destroyed, as that would close the storage
        };

       public:
        explicit BorrowedBuffer(const sd::NDArray* array) : _buffer(array != nullptr ? array->getDataBuffer() : nullptr) {
          if (_buffer.getDataBuffer() != nullptr) _buffer.setByteOffset(array->offset() * array->sizeOfT());
        }
        ~BorrowedBuffer() {}
        operator sd::InteropDataBuffer*() { return _buffer.getDataBuffer() != nullptr ? &_buffer : nullptr; }
      };
  # Stands for an interop buffer's device pointer, unless the header defines array.deviceData inline.
  # Out of line that accessor may allocate, or fall back to the host.
  devicePointer:
    function: devicePointerOf
    definition: |
      // Null if the array has no device side. Unlike specialBuffer(), it never allocates one.
      inline void* devicePointerOf(const sd::NDArray* array) {
        if (array == nullptr || array->getDataBuffer() == nullptr) return nullptr;
        return array->getDataBuffer()->special() != nullptr ? const_cast<void*>(array->specialBuffer()) : nullptr;
      }
  # Built from a shape; converts to an interop buffer that holds it. shapeIn() goes the other way.
  shapeLender:
    class: BorrowedShape
    definition: |
      // Lends a shape to code that takes it in an interop buffer.
      class BorrowedShape {
        sd::DataBuffer _storage;
        union {
          sd::InteropDataBuffer _buffer;  // never destroyed, as that would close the storage
        };

       public:
        explicit BorrowedShape(const sd::LongType* info)
            : _storage(const_cast<sd::LongType*>(info), nullptr,
                       info != nullptr ? shape::shapeInfoLength(shape::rank(info)) * sizeof(*info) : 0, sd::INT64),
              _buffer(&_storage) {}
        ~BorrowedShape() {}
        operator sd::InteropDataBuffer*() { return _storage.primary() != nullptr ? &_buffer : nullptr; }

        static const sd::LongType* shapeIn(const sd::InteropDataBuffer* buffer) {
          const bool hasShape = buffer != nullptr && buffer->getDataBuffer() != nullptr;
          return hasShape ? static_cast<const sd::LongType*>(buffer->primary()) : nullptr;
        }
      };
  # Built from (dataList, shapeList, count); converts to a list of handles.
  listView:
    class: ArraysOverPointers
    definition: |
      // Views of the arrays in parallel lists of pointers, for one statement. A null list stands for null items.
      class ArraysOverPointers {
        std::deque<ArrayOverPointer> _views;
        std::vector<sd::NDArray*> _arrays;

        static const void* itemOf(const void* list, sd::LongType index) {
          const void* item = nullptr;
          if (list != nullptr) std::memcpy(&item, static_cast<const char*>(list) + index * sizeof(item), sizeof(item));
          return item;
        }
        void add(const void* host, const void* device, const void* info) {
          _views.emplace_back(host, device, static_cast<const sd::LongType*>(info));
          _arrays.push_back(_views.back());
        }

       public:
        // In a list of `length` items, the device's pointers may follow the host's.
        ArraysOverPointers(const void* data, const void* shapes, sd::LongType count, sd::LongType length = 0) {
          for (sd::LongType i = 0; shapes != nullptr && i < count; i++)
            add(itemOf(data, i), count + i < length ? itemOf(data, count + i) : nullptr, itemOf(shapes, i));
        }
        // Arrays of one shape. There is always a first, to tell it.
        static ArraysOverPointers alike(const void* data, const sd::LongType* info, sd::LongType count) {
          ArraysOverPointers all(nullptr, nullptr, 0);
          for (sd::LongType i = 0; i == 0 || i < count; i++) all.add(i < count ? itemOf(data, i) : nullptr, nullptr, info);
          return all;
        }
        operator sd::NDArray**() { return _arrays.empty() ? nullptr : _arrays.data(); }
      };
  # Built from (listOfHandles, count); gives the parallel lists back.
  listParts:
    class: PartsOfArrays
    definition: |
      // The parts of some arrays, as parallel lists. The device's pointers follow the host's.
      class PartsOfArrays {
        std::vector<void*> _data, _shapes;

       public:
        PartsOfArrays(sd::NDArray* const* arrays, sd::LongType count)
            : _data(count > 0 ? 2 * count : 1), _shapes(count > 0 ? count : 1) {
          for (sd::LongType i = 0; arrays != nullptr && i < count; i++) {
            if (arrays[i] == nullptr) continue;
            _data[i] = arrays[i]->buffer();
            _data[count + i] = devicePointerOf(arrays[i]);
            _shapes[i] = const_cast<sd::LongType*>(arrays[i]->shapeInfo());
          }
        }
        void** data() { return _data.data(); }
        void** shapes() { return _shapes.data(); }
      };

# The handle's C API. The declarations go to the end of the boundary header, and the definitions to each backend.
# A paragraph that names the interop buffer is left out where there is none. An empty text adds no API.
api:
  declarations: |
    typedef OpaqueNDArray* OpaqueNDArrayArr;

    // The caller keeps the storage and the shape until it deletes the handle.
    // On failure a create function gives null and sets the last error.

    /// `offset` is in elements from the start of the storage, and replaces any offset in `buffer`.
    /// `specialBuffer` is used if `buffer` is null. An empty array needs neither.
    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, sd::LongType offset);

    /// Starts `offset` elements, or bytes, after the start of `buffer`.
    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes);

    /// Starts `offset` elements, or bytes, after two pointers, either of which may be null.
    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes);

    /// Gives a handle from a create function the caller's copy of its shape on the device.
    /// Does nothing where the library keeps no such copy, or makes its own.
    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray array, const sd::LongType* specialShapeInfo);

    /// Deletes a handle that one of the create functions made, and leaves its storage alone.
    void deleteNDArray(OpaqueNDArray array);

    /// In elements.
    sd::LongType getOpaqueNDArrayOffset(OpaqueNDArray array);
    sd::LongType getOpaqueNDArrayLength(OpaqueNDArray array);
    const sd::LongType* getOpaqueNDArrayShapeInfo(OpaqueNDArray array);

    /// The start of the storage, on the host and on the device. The offset is not added.
    void* getOpaqueNDArrayBuffer(OpaqueNDArray array);
    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array);
  definitions: |
    // What a foreign caller's handle points to. One over loose pointers owns the buffer that wraps them.
    struct CreatedNDArray : sd::NDArray {
      sd::DataBuffer* wrapper;

      // With a const shape, the view's constructor would lose to the one that takes void*.
      CreatedNDArray(sd::DataBuffer* storage, bool isWrapper, const sd::LongType* info, sd::LongType offset)
          : sd::NDArray(storage, const_cast<sd::LongType*>(info), sd::LaunchContext::defaultContext(), offset),
            wrapper(isWrapper ? storage : nullptr) {}

      static sd::LongType widthOf(const sd::LongType* info) { return sd::DataTypeUtils::sizeOf(info); }
      static void* moved(void* start, sd::LongType bytes) {
        return start != nullptr ? static_cast<char*>(start) + bytes : nullptr;
      }
      // The largest length stands for unknown bounds, as when the view reaches before its pointer.
      static size_t bytesOf(const sd::LongType* info, sd::LongType first) {
        sd::LongType behind = 0, ahead = shape::length(info) == 0 ? 0 : 1;
        for (int axis = 0; ahead != 0 && axis < shape::rank(info); axis++) {
          const sd::LongType reach = (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
          (reach < 0 ? behind : ahead) += reach;
        }
        const size_t unknown = static_cast<size_t>(-1), end = static_cast<size_t>(first) + ahead;
        return first < -behind || end > unknown / widthOf(info) ? unknown : end * widthOf(info);
      }

      // An offset counts whole elements, so odd bytes move the pointers.
      static OpaqueNDArray over(void* host, void* device, const sd::LongType* info, sd::LongType elements,
                                sd::LongType bytes) {
        sd::DataBuffer* wrapper = nullptr;
        try {
          const sd::LongType first = elements + bytes / widthOf(info), oddBytes = bytes % widthOf(info);
          wrapper = new sd::DataBuffer(moved(host, oddBytes), moved(device, oddBytes), bytesOf(info, first),
                                       sd::ArrayOptions::dataType(info));
          return ::new CreatedNDArray(wrapper, true, info, first);
        } catch (const std::exception& error) {
          delete wrapper;
          return fail(error.what());
        }
      }

      static OpaqueNDArray fail(const char* message) {
        sd::LaunchContext::defaultContext()->errorReference()->setErrorCode(1);
        sd::LaunchContext::defaultContext()->errorReference()->setErrorMessage(message);
        return nullptr;
      }
    };

    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, sd::LongType offset) {
      if (shapeInfo == nullptr || shapeInfo->primary() == nullptr) return CreatedNDArray::fail("the shape is null");
      OpaqueDataBuffer* holder = buffer != nullptr ? buffer : specialBuffer;
      try {
        return ::new CreatedNDArray(holder != nullptr ? holder->getDataBuffer() : nullptr, false,
                                    static_cast<const sd::LongType*>(shapeInfo->primary()), offset);
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      sd::DataBuffer* storage = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
      const sd::LongType elements = inBytes ? 0 : offset;
      sd::LongType bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += buffer->byteOffset();
      try {
        const sd::LongType width = CreatedNDArray::widthOf(shapeInfo);
        if (bytes % width == 0) return ::new CreatedNDArray(storage, false, shapeInfo, elements + bytes / width);
      } catch (const std::exception&) {
        // The storage is null, or the shape reaches outside it.
      }
      return CreatedNDArray::over(storage != nullptr ? storage->primary() : nullptr,
                                  storage != nullptr ? storage->special() : nullptr, shapeInfo, elements, bytes);
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      return CreatedNDArray::over(host, device, shapeInfo, inBytes ? 0 : offset, inBytes ? offset : 0);
    }

    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray, const sd::LongType*) {}

    void deleteNDArray(OpaqueNDArray array) {
      if (array == nullptr) return;
      sd::DataBuffer* wrapper = static_cast<CreatedNDArray*>(array)->wrapper;
      ::delete static_cast<CreatedNDArray*>(array);
      delete wrapper;
    }

    sd::LongType getOpaqueNDArrayOffset(OpaqueNDArray array) { return array->offset(); }

    sd::LongType getOpaqueNDArrayLength(OpaqueNDArray array) { return array->lengthOf(); }

    const sd::LongType* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) { return array->shapeInfo(); }

    void* getOpaqueNDArrayBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->primary() : nullptr;
    }

    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->special() : nullptr;
    }

# The same three texts for a library in which a subclass of the array can point at the caller's storage and shape.
# They are used if the array class has a default constructor, and all of 'fields' within a subclass's reach.
# Other views count as copying their shape, and so does any whose text a .ndmigrate.yaml sets under 'support' or 'api'.
borrowing:
  fields: [_buffer, _offset, _shapeInfo, _shapeInfoD, _shapeInfoBuffer, _context, _length, _dataType, _deviceId]
  # The class that 'api' defines. It tells an API that is in the code already from one that copies.
  handleClass: BorrowingNDArray
  # Each view also has withDeviceShape(shape). The array's own operators new and delete are passed over: the first
  # may take workspace memory, and the second frees nothing.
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
      static sd::DataType typeOf(const sd::LongType* info) {
        try {
          const sd::DataType type = info != nullptr ? sd::ArrayOptions::dataType(info) : sd::UNKNOWN;
          return type != sd::UNKNOWN ? type : sd::INT8;
        } catch (...) {
          return sd::INT8;
        }
      }
      // From the pointer to the end of the last element.
      static size_t bytesOf(const sd::LongType* info, sd::LongType offset, bool inBytes) {
        const size_t width = sd::DataTypeUtils::sizeOf(typeOf(info));
        size_t span = info != nullptr && shape::length(info) != 0 ? 1 : 0;
        for (int axis = 0; span != 0 && axis < shape::rank(info); axis++)
          if (shape::stride(info)[axis] > 0) span += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
        const sd::LongType end = span * width + offset * (inBytes ? 1 : width);
        return end > 0 ? end : 0;
      }

      sd::DataBuffer _buffer;
      Array* const _array = take();

     public:
      ArrayOverPointer(const void* host, const void* device, const sd::LongType* info, sd::LongType offset = 0,
                       bool inBytes = false)
          : _buffer(const_cast<void*>(host), const_cast<void*>(device), bytesOf(info, offset, inBytes), typeOf(info)) {
        _buffer.readSpecial();  // so that nothing is copied to the device
        _array->_context = _array->deviceContext;
        _array->_buffer = &_buffer;
        _array->_shapeInfo = info;
        _array->_shapeInfoD = nullptr;
        _array->_shapeInfoBuffer = nullptr;
        _array->_length = info == nullptr || shape::isEmptyConst(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        if (inBytes && offset % _array->sizeOfT() != 0) _array->_dataType = sd::INT8;  // count bytes
        _array->_offset = inBytes ? offset / static_cast<sd::LongType>(_array->sizeOfT()) : offset;
      }
      ArrayOverPointer(const void* host, const sd::LongType* info, sd::LongType offset = 0, bool inBytes = false)
          : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
      ArrayOverPointer(const ArrayOverPointer&) = delete;
      ~ArrayOverPointer() {
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverPointer& withDeviceShape(const sd::LongType* info) {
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
      static sd::DataType typeOf(const sd::LongType* info) {
        try {
          const sd::DataType type = info != nullptr ? sd::ArrayOptions::dataType(info) : sd::UNKNOWN;
          return type != sd::UNKNOWN ? type : sd::INT8;
        } catch (...) {
          return sd::INT8;
        }
      }

      Array* const _array = take();

     public:
      ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType offset = 0,
                      bool inBytes = false) {
        const sd::LongType elements = inBytes ? 0 : offset;
        sd::LongType bytes = inBytes ? offset : 0;
        if (buffer != nullptr) bytes += buffer->byteOffset();
        _array->_context = _array->deviceContext;
        _array->_buffer = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
        _array->_shapeInfo = info;
        _array->_shapeInfoD = nullptr;
        _array->_shapeInfoBuffer = nullptr;
        _array->_length = info == nullptr || shape::isEmptyConst(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        const sd::LongType width = _array->sizeOfT();
        if (bytes % width != 0) _array->_dataType = sd::INT8;  // count bytes
        _array->_offset = bytes % width != 0 ? elements * width + bytes : elements + bytes / width;
      }
      ArrayOverBuffer(const ArrayOverBuffer&) = delete;
      ~ArrayOverBuffer() {
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverBuffer& withDeviceShape(const sd::LongType* info) {
        _array->_shapeInfoD = info;
        return *this;
      }
      operator sd::NDArray*() { return _array; }
    };
  api: |
    // What a foreign caller's handle points to. It borrows the storage and the shape.
    class BorrowingNDArray : public sd::NDArray {
      sd::LaunchContext* _deviceContext = _context;
      std::unique_ptr<sd::DataBuffer> _wrapper;  // of loose pointers
      BorrowingNDArray* _next = nullptr;
      int _sparesBelow = 0;

      // Every constructor of an array takes a global lock, so a thread reuses the handles that it has deleted.
      static BorrowingNDArray*& spares() {
        static thread_local BorrowingNDArray* first = nullptr;
        static thread_local struct AtThreadExit {
          ~AtThreadExit() {
            while (first != nullptr) ::delete pop(first);
          }
        } atThreadExit;
        return first;
      }
      static BorrowingNDArray* pop(BorrowingNDArray*& list) {
        BorrowingNDArray* first = list;
        list = first->_next;
        return first;
      }
      static BorrowingNDArray* take() {
        BorrowingNDArray*& list = spares();
        while (list != nullptr && list->_deviceId != sd::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new BorrowingNDArray;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static sd::DataType typeOf(const sd::LongType* info) {
        try {
          const sd::DataType type = info != nullptr ? sd::ArrayOptions::dataType(info) : sd::UNKNOWN;
          return type != sd::UNKNOWN ? type : sd::INT8;
        } catch (...) {
          return sd::INT8;
        }
      }
      // From the pointer to the end of the last element.
      static size_t bytesOf(const sd::LongType* info, sd::LongType offset, bool inBytes) {
        const size_t width = sd::DataTypeUtils::sizeOf(typeOf(info));
        size_t span = info != nullptr && shape::length(info) != 0 ? 1 : 0;
        for (int axis = 0; span != 0 && axis < shape::rank(info); axis++)
          if (shape::stride(info)[axis] > 0) span += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
        const sd::LongType end = span * width + offset * (inBytes ? 1 : width);
        return end > 0 ? end : 0;
      }

      static OpaqueNDArray fail(const char* message) {
        sd::LaunchContext::defaultContext()->errorReference()->setErrorCode(1);
        sd::LaunchContext::defaultContext()->errorReference()->setErrorMessage(message);
        return nullptr;
      }

      BorrowingNDArray* pointAt(sd::DataBuffer* storage, const sd::LongType* info, sd::LongType elements,
                                sd::LongType bytes) {
        _context = _deviceContext;
        _buffer = storage;
        _shapeInfo = info;
        _shapeInfoD = nullptr;
        _shapeInfoBuffer = nullptr;
        _length = info == nullptr || shape::isEmptyConst(info) ? 0 : shape::length(info);
        _dataType = typeOf(info);
        const sd::LongType width = sizeOfT();
        if (bytes % width != 0) _dataType = sd::INT8;  // count bytes
        _offset = bytes % width != 0 ? elements * width + bytes : elements + bytes / width;
        return this;
      }

     public:
      static OpaqueNDArray over(sd::DataBuffer* storage, const sd::LongType* info, sd::LongType elements,
                                sd::LongType bytes) {
        try {
          return take()->pointAt(storage, info, elements, bytes);
        } catch (const std::exception& error) {
          return fail(error.what());
        }
      }

      static OpaqueNDArray over(void* host, void* device, const sd::LongType* info, sd::LongType offset, bool inBytes) {
        try {
          std::unique_ptr<sd::DataBuffer> wrapper(
              new sd::DataBuffer(host, device, bytesOf(info, offset, inBytes), typeOf(info)));
          wrapper->readSpecial();  // so that nothing is copied to the device
          BorrowingNDArray* array = take()->pointAt(wrapper.get(), info, inBytes ? 0 : offset, inBytes ? offset : 0);
          array->_wrapper.swap(wrapper);
          return array;
        } catch (const std::exception& error) {
          return fail(error.what());
        }
      }

      void setDeviceShape(const sd::LongType* info) { _shapeInfoD = info; }

      // A thread may delete handles and make none, so it keeps only so many.
      void release() {
        _wrapper.reset();
        _next = spares();
        _sparesBelow = _next != nullptr ? _next->_sparesBelow + 1 : 0;
        if (_sparesBelow < 256)
          spares() = this;
        else
          ::delete this;
      }
    };

    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, sd::LongType offset) {
      const bool hasShape = shapeInfo != nullptr && shapeInfo->getDataBuffer() != nullptr;
      const sd::LongType* info = hasShape ? static_cast<const sd::LongType*>(shapeInfo->primary()) : nullptr;
      OpaqueDataBuffer* holder = buffer != nullptr ? buffer : specialBuffer;
      OpaqueNDArray array = BorrowingNDArray::over(holder != nullptr ? holder->getDataBuffer() : nullptr, info, offset, 0);
      if (hasShape) setOpaqueNDArraySpecialShapeInfo(array, static_cast<const sd::LongType*>(shapeInfo->special()));
      return array;
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes) {
      sd::DataBuffer* storage = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
      sd::LongType bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += buffer->byteOffset();
      return BorrowingNDArray::over(storage, shapeInfo, inBytes ? 0 : offset, bytes);
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes) {
      return BorrowingNDArray::over(host, device, shapeInfo, offset, inBytes);
    }

    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray array, const sd::LongType* specialShapeInfo) {
      if (array != nullptr) static_cast<BorrowingNDArray*>(array)->setDeviceShape(specialShapeInfo);
    }

    void deleteNDArray(OpaqueNDArray array) {
      if (array != nullptr) static_cast<BorrowingNDArray*>(array)->release();
    }

    sd::LongType getOpaqueNDArrayOffset(OpaqueNDArray array) { return array->offset(); }

    sd::LongType getOpaqueNDArrayLength(OpaqueNDArray array) { return array->lengthOf(); }

    const sd::LongType* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) { return array->shapeInfo(); }

    void* getOpaqueNDArrayBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->primary() : nullptr;
    }

    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->special() : nullptr;
    }
