# nd4j-2024.yaml, continued: the C++ that a migration adds.

# Small C++11 classes that migrated code may need. Those that are used go to one header, with what
# their "#include" lines name, the headers of the array and the interop buffer, and the classes that they name.
# One text serves every dialect; phrases.yaml explains the placeholders.
support:
  # A name, or a path from the project's root.
  header: ArrayViews.h
  namespace: ${ns}::interop
  # Built from (data, [deviceData,] shape[, offset[, inBytes]]); converts to a handle.
  pointerView:
    class: ArrayOverPointer
    definition: |
      // A view of memory that belongs to someone else.
      class ArrayOverPointer {
        ${noViewConstructor}  ${unless viewTakesOffset}
        ${wrapper} _buffer;
        ${ns}::NDArray _array;

        ${wrapFunction}  ${if sharedWrapper}
        static ${shapeInteger} widthOf(const ${shapeInteger}* info) { return ${ns}::DataTypeUtils::sizeOf(info); }
        static void* moved(const void* start, ${shapeInteger} bytes) {
          return start != nullptr ? static_cast<char*>(const_cast<void*>(start)) + bytes : nullptr;
        }
        // The largest length stands for unknown bounds, as when the view reaches before its pointer.
        static size_t bytesOf(const ${shapeInteger}* info, ${shapeInteger} first) {
          ${shapeInteger} behind = 0, ahead = shape::length(info) == 0 ? 0 : 1;
          for (int axis = 0; ahead != 0 && axis < shape::rank(info); axis++) {
            const ${shapeInteger} reach = (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
            (reach < 0 ? behind : ahead) += reach;
          }
          const size_t unknown = static_cast<size_t>(-1), end = static_cast<size_t>(first) + ahead;
          return first < -behind || end > unknown / widthOf(info) ? unknown : end * widthOf(info);
        }

        // An offset counts whole elements, so odd bytes move the pointers.
        ArrayOverPointer(${shapeInteger} first, ${shapeInteger} oddBytes, const void* host, const void* device,
                         const ${shapeInteger}* info)
            : _buffer(${wrap moved(host, oddBytes), moved(device, oddBytes), bytesOf(info, first),
                      ${ns}::ArrayOptions::dataType(info)}),
              _array(${storageOfWrapper _buffer}, ${viewShape info}, ${ns}::LaunchContext::defaultContext(), first) {}

       public:
        ArrayOverPointer(const void* host, const void* device, const ${shapeInteger}* info, ${shapeInteger} offset = 0,
                         bool inBytes = false)
            : ArrayOverPointer(inBytes ? offset / widthOf(info) : offset, inBytes ? offset % widthOf(info) : 0, host,
                               device, info) {}
        ArrayOverPointer(const void* host, const ${shapeInteger}* info, ${shapeInteger} offset = 0, bool inBytes = false)
            : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
        operator ${ns}::NDArray*() { return &_array; }
      };
  # Built from (interopBuffer, shape[, offset[, inBytes]]); converts to a handle.
  bufferView:
    class: ArrayOverBuffer
    definition: |
      // A view of an interop buffer, at the buffer's offset. An empty array has no buffer.
      class ArrayOverBuffer {
        ${noViewConstructor}  ${unless viewTakesOffset}
        ${wrapper} _unbounded;  // the same memory, moved by the bytes that make no whole element
        ${ns}::NDArray _array;

        ${wrapFunction}  ${if sharedWrapper}
        static ${shapeInteger} startOf(const ${ns}::InteropDataBuffer* buffer, ${shapeInteger} bytes) {
          if (buffer == nullptr) return 0;
          bytes += ${bytesInto buffer};  ${offsetLine}
          return bytes;
        }
        static void* moved(void* start, ${shapeInteger} bytes) {
          return start != nullptr ? static_cast<char*>(start) + bytes : nullptr;
        }
        ${ns}::NDArray viewOf(${storageRef} storage, ${shapeInteger}* info, ${shapeInteger} first, bool hasOddBytes) {
          try {
            if (!hasOddBytes) return ${ns}::NDArray(storage, ${describe info}, ${ns}::LaunchContext::defaultContext(), first);
          } catch (...) {
            // The storage is null, or the shape reaches outside it.
          }
          return ${ns}::NDArray(${storageOfWrapper _unbounded}, ${describe info}, ${ns}::LaunchContext::defaultContext(), first);
        }

        ArrayOverBuffer(${storageRef} storage, const ${shapeInteger}* info, ${shapeInteger} elements, ${shapeInteger} bytes,
                        ${shapeInteger} width)
            : _unbounded(${wrap storage != nullptr ? moved(storage->primary(), bytes % width) : nullptr,
                         storage != nullptr ? moved(storage->special(), bytes % width) : nullptr,
                         static_cast<size_t>(-1), ${ns}::ArrayOptions::dataType(info)}),
              _array(viewOf(storage, const_cast<${shapeInteger}*>(info), elements + bytes / width, bytes % width != 0)) {}

       public:
        ArrayOverBuffer(const ${ns}::InteropDataBuffer* buffer, const ${shapeInteger}* info, ${shapeInteger} offset = 0,
                        bool inBytes = false)
            : ArrayOverBuffer(buffer != nullptr ? buffer->getDataBuffer() : nullptr, info, inBytes ? 0 : offset,
                              startOf(buffer, inBytes ? offset : 0), ${ns}::DataTypeUtils::sizeOf(info)) {}
        operator ${ns}::NDArray*() { return &_array; }
      };
  # Built from a handle; converts to an interop buffer.
  lender:
    class: BorrowedBuffer
    definition: |
      // Lends an array's storage to code that takes an interop buffer, for one statement.
      class BorrowedBuffer {
        ${loan}
        const bool _hasStorage = _buffer.getDataBuffer() != nullptr;

       public:
        explicit BorrowedBuffer(const ${ns}::NDArray* array) : _buffer(array != nullptr ? ${lentStorage array->getDataBuffer()} : nullptr) {
          if (_hasStorage) ${setLentBytes ${readable array}->${array.offset} * array->sizeOfT()};  ${offsetLine}
        }
        ~BorrowedBuffer() {}  ${unless destroysLoan}
        operator ${ns}::InteropDataBuffer*() { return _hasStorage ? &_buffer : nullptr; }
      };
  # Stands for an interop buffer's device pointer, unless the header defines array.deviceData inline.
  # Out of line that accessor may allocate, or fall back to the host.
  devicePointer:
    function: devicePointerOf
    definition: |
      // Null if the array has no device side. Unlike specialBuffer(), it never allocates one.
      inline void* devicePointerOf(const ${ns}::NDArray* array) {
        const auto storage = array != nullptr ? array->getDataBuffer() : nullptr;
        return storage != nullptr && storage->special() != nullptr ? const_cast<void*>(${readable array}->specialBuffer()) : nullptr;
      }
  # Built from a shape; converts to an interop buffer that holds it. shapeIn() goes the other way.
  shapeLender:
    class: BorrowedShape
    definition: |
      // Lends a shape to code that takes it in an interop buffer.
      class BorrowedShape {
        ${wrapper} _storage;
        ${loan}
        ${wrapFunction}  ${if sharedWrapper}

       public:
        explicit BorrowedShape(const ${shapeInteger}* info)
            : _storage(${wrap const_cast<${shapeInteger}*>(info), nullptr,
                       info != nullptr ? (2 * info[0] + 4) * sizeof(*info) : 0, ${ns}::INT64}),
              _buffer(${lentStorage ${storageOfWrapper _storage}}) {}
        ~BorrowedShape() {}  ${unless destroysLoan}
        operator ${ns}::InteropDataBuffer*() { return &_buffer; }
        ${ns}::InteropDataBuffer* orNull() { return ${inWrapper _storage}primary() != nullptr ? &_buffer : nullptr; }

        static const ${shapeInteger}* shapeIn(const ${ns}::InteropDataBuffer* buffer) {
          const bool hasShape = buffer != nullptr && buffer->getDataBuffer() != nullptr;
          return hasShape ? static_cast<const ${shapeInteger}*>(buffer->primary()) : nullptr;
        }
      };
  # Built from (dataList, shapeList, count); converts to a list of handles.
  listView:
    class: ArraysOverPointers
    definition: |
      #include <cstring>
      #include <deque>
      #include <vector>
      // Views of the arrays in parallel lists of pointers, for one statement. A null list stands for null items.
      class ArraysOverPointers {
        std::deque<ArrayOverPointer> _views;
        std::vector<${ns}::NDArray*> _arrays;

        static const void* itemOf(const void* list, ${shapeInteger} index) {
          const void* item = nullptr;
          if (list != nullptr) std::memcpy(&item, static_cast<const char*>(list) + index * sizeof(item), sizeof(item));
          return item;
        }
        void add(const void* host, const void* device, const void* info) {
          // A view needs a shape, and a function that is given none reads none.
          static const ${shapeInteger} oneByte[] = {1, 1, 1, 32768, 1, 99};
          _views.emplace_back(host, device, info != nullptr ? static_cast<const ${shapeInteger}*>(info) : oneByte);
          _arrays.push_back(_views.back());
        }

       public:
        // In a list of `length` items, the device's pointers may follow the host's.
        ArraysOverPointers(const void* data, const void* shapes, ${shapeInteger} count, ${shapeInteger} length = 0) {
          if (data == nullptr && shapes == nullptr) return;
          for (${shapeInteger} i = 0; i < count; i++)
            add(itemOf(data, i), count + i < length ? itemOf(data, count + i) : nullptr, itemOf(shapes, i));
          _arrays.push_back(nullptr);  // so that an empty list is no null one
        }
        // Arrays of one shape. There is always a first, to tell it.
        static ArraysOverPointers alike(const void* data, const ${shapeInteger}* info, ${shapeInteger} count) {
          ArraysOverPointers all(nullptr, nullptr, 0);
          for (${shapeInteger} i = 0; i == 0 || i < count; i++) all.add(i < count ? itemOf(data, i) : nullptr, nullptr, info);
          return all;
        }
        operator ${ns}::NDArray**() { return _arrays.empty() ? nullptr : _arrays.data(); }
      };
  # Built from (listOfHandles, count); gives the parallel lists back.
  listParts:
    class: PartsOfArrays
    definition: |
      #include <vector>
      // The parts of some arrays, as parallel lists. The device's pointers follow the host's.
      class PartsOfArrays {
        std::vector<void*> _data, _shapes;

        static void* startOf(std::vector<void*>& list) { return list.empty() ? nullptr : list.data(); }

       public:
        PartsOfArrays(${ns}::NDArray* const* arrays, ${shapeInteger} count) {
          if (arrays == nullptr) return;
          _data.resize(count > 0 ? 2 * count : 1);
          _shapes.resize(count > 0 ? count : 1);
          for (${shapeInteger} i = 0; i < count; i++) {
            if (arrays[i] == nullptr) continue;
            _data[i] = arrays[i]->getDataBuffer() != nullptr ? arrays[i]->buffer() : nullptr;
            _data[count + i] = devicePointerOf(arrays[i]);
            _shapes[i] = const_cast<${shapeInteger}*>(arrays[i]->shapeInfo());
          }
        }
        template <typename List = void**>
        List data() { return static_cast<List>(startOf(_data)); }
        template <typename List = void**>
        List shapes() { return static_cast<List>(startOf(_shapes)); }
      };

# The handle's C API. The declarations go to the end of the boundary header, and the definitions to each backend.
# A paragraph that names the interop buffer is left out where there is none. An empty text adds no API.
api:
  # If the definitions open with this class, it goes to the support header.
  handleClass: CreatedNDArray
  declarations: |
    typedef OpaqueNDArray* OpaqueNDArrayArr;

    // The caller keeps the storage and the shape until it deletes the handle.
    // On failure a create function gives null and sets the last error.

    /// `offset` is in elements from the start of the storage, and replaces any offset in `buffer`.
    /// `specialBuffer` is used if `buffer` is null. An empty array needs neither.
    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, ${shapeInteger} offset);

    /// Starts `offset` elements, or bytes, after the start of `buffer`.
    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                ${shapeInteger} offset, bool inBytes);

    /// Starts `offset` elements, or bytes, after two pointers, either of which may be null.
    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                 ${shapeInteger} offset, bool inBytes);

    /// As createOpaqueNDArrayOverBuffer, with the handle as a number.
    ${shapeInteger} createOpaqueNDArrayAddressOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                      ${shapeInteger} offset, bool inBytes);

    /// As createOpaqueNDArrayOverPointer, with the handle as a number, which JNI returns much sooner than an object.
    ${shapeInteger} createOpaqueNDArrayAddressOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                       ${shapeInteger} offset, bool inBytes);

    /// Gives a handle from a create function the caller's copy of its shape on the device.
    /// Does nothing where the library keeps no such copy, or makes its own.
    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray array, const ${shapeInteger}* specialShapeInfo);

    /// Deletes a handle that one of the create functions made, and leaves its storage alone.
    void deleteNDArray(OpaqueNDArray array);

    /// In elements.
    ${shapeInteger} getOpaqueNDArrayOffset(OpaqueNDArray array);
    ${shapeInteger} getOpaqueNDArrayLength(OpaqueNDArray array);
    const ${shapeInteger}* getOpaqueNDArrayShapeInfo(OpaqueNDArray array);

    /// The start of the storage, on the host and on the device. The offset is not added.
    void* getOpaqueNDArrayBuffer(OpaqueNDArray array);
    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array);
  definitions: |
    #include <exception>
    // What a foreign caller's handle points to. One over loose pointers owns the buffer that wraps them.
    struct CreatedNDArray : ${ns}::NDArray {
      ${noViewConstructor}  ${unless viewTakesOffset}
      ${wrapperPointer} wrapper = nullptr;

      // With a const shape, the view's constructor would lose to the one that takes void*.  ${unless shapeDescriptor}
      CreatedNDArray(${storageRef} storage, const ${shapeInteger}* info, ${shapeInteger} offset)
          : ${ns}::NDArray(storage, ${viewShape info}, ${ns}::LaunchContext::defaultContext(), offset) {}

      ${wrapFunction}  ${if sharedWrapper}
      static ${shapeInteger} widthOf(const ${shapeInteger}* info) { return ${ns}::DataTypeUtils::sizeOf(info); }
      static void* moved(void* start, ${shapeInteger} bytes) {
        return start != nullptr ? static_cast<char*>(start) + bytes : nullptr;
      }
      // The largest length stands for unknown bounds, as when the view reaches before its pointer.
      static size_t bytesOf(const ${shapeInteger}* info, ${shapeInteger} first) {
        ${shapeInteger} behind = 0, ahead = shape::length(info) == 0 ? 0 : 1;
        for (int axis = 0; ahead != 0 && axis < shape::rank(info); axis++) {
          const ${shapeInteger} reach = (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
          (reach < 0 ? behind : ahead) += reach;
        }
        const size_t unknown = static_cast<size_t>(-1), end = static_cast<size_t>(first) + ahead;
        return first < -behind || end > unknown / widthOf(info) ? unknown : end * widthOf(info);
      }

      // An offset counts whole elements, so odd bytes move the pointers.
      static OpaqueNDArray over(void* host, void* device, const ${shapeInteger}* info, ${shapeInteger} elements,
                                ${shapeInteger} bytes) {
        ${wrapperPointer} wrapper = nullptr;
        try {
          const ${shapeInteger} first = elements + bytes / widthOf(info), oddBytes = bytes % widthOf(info);
          wrapper = ${newWrapper moved(host, oddBytes), moved(device, oddBytes), bytesOf(info, first),
                                       ${ns}::ArrayOptions::dataType(info)};
          CreatedNDArray* array = ::new CreatedNDArray(${storageOfOwner wrapper}, info, first);  ${if sharedWrapper}
          CreatedNDArray* array = ::new CreatedNDArray(wrapper, info, first);  ${unless sharedWrapper}
          array->wrapper = wrapper;
          return array;
        } catch (const std::exception& error) {
          delete wrapper;  ${unless sharedWrapper}
          return fail(error.what());
        }
      }

      static OpaqueNDArray fail(const char* message) {
        ${ns}::LaunchContext::defaultContext()->errorReference()->setErrorCode(1);
        ${ns}::LaunchContext::defaultContext()->errorReference()->setErrorMessage(message);
        return nullptr;
      }
    };

    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, ${shapeInteger} offset) {
      if (shapeInfo == nullptr || shapeInfo->primary() == nullptr) return CreatedNDArray::fail("the shape is null");
      OpaqueDataBuffer* holder = buffer != nullptr ? buffer : specialBuffer;
      try {
        return ::new CreatedNDArray(holder != nullptr ? holder->getDataBuffer() : nullptr,
                                    static_cast<const ${shapeInteger}*>(shapeInfo->primary()), offset);
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                ${shapeInteger} offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      ${storageRef} storage = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
      const ${shapeInteger} elements = inBytes ? 0 : offset;
      ${shapeInteger} bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += ${bytesInto buffer};  ${offsetLine}
      try {
        const ${shapeInteger} width = CreatedNDArray::widthOf(shapeInfo);
        if (bytes % width == 0) return ::new CreatedNDArray(storage, shapeInfo, elements + bytes / width);
      } catch (const std::exception&) {
        // The storage is null, or the shape reaches outside it.
      }
      return CreatedNDArray::over(storage != nullptr ? storage->primary() : nullptr,
                                  storage != nullptr ? storage->special() : nullptr, shapeInfo, elements, bytes);
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                 ${shapeInteger} offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      return CreatedNDArray::over(host, device, shapeInfo, inBytes ? 0 : offset, inBytes ? offset : 0);
    }

    ${shapeInteger} createOpaqueNDArrayAddressOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                      ${shapeInteger} offset, bool inBytes) {
      return reinterpret_cast<${shapeInteger}>(createOpaqueNDArrayOverBuffer(buffer, shapeInfo, offset, inBytes));
    }

    ${shapeInteger} createOpaqueNDArrayAddressOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                       ${shapeInteger} offset, bool inBytes) {
      return reinterpret_cast<${shapeInteger}>(createOpaqueNDArrayOverPointer(host, device, shapeInfo, offset, inBytes));
    }

    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray, const ${shapeInteger}*) {}

    void deleteNDArray(OpaqueNDArray array) {
      if (array == nullptr) return;
      ${wrapperPointer} wrapper = static_cast<CreatedNDArray*>(array)->wrapper;
      ::delete static_cast<CreatedNDArray*>(array);
      delete wrapper;  ${unless sharedWrapper}
    }

    ${shapeInteger} getOpaqueNDArrayOffset(OpaqueNDArray array) { return array->${array.offset}; }

    ${shapeInteger} getOpaqueNDArrayLength(OpaqueNDArray array) { return array->lengthOf(); }

    const ${shapeInteger}* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) { return array->shapeInfo(); }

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
  fields: [_buffer, _offset, _shapeInfo, _shapeInfoD, "_shapeInfoBuffer ${if shapeBuffer}", _context, _length, _dataType, _deviceId]
  # The class that 'api' defines. It tells an API that is in the code already from one that copies.
  handleClass: BorrowingNDArray
  # Each view also has withDeviceShape(shape). The array's own operators new and delete are passed over: the first
  # may take workspace memory, and the second frees nothing.
  pointerView: |
    // A view of memory and a shape that belong to someone else, for one statement.
    class ArrayOverPointer {
      struct Array : ${ns}::NDArray {
        friend class ArrayOverPointer;
        ${ns}::LaunchContext* deviceContext = _context;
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
        while (list != nullptr && list->_deviceId != ${ns}::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new Array;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static ${ns}::DataType typeOf(const ${shapeInteger}* info) {
        try {
          ${typeOfShape}
        } catch (...) {
          return ${ns}::INT8;
        }
      }
      // From the pointer to the end of the last element.
      static size_t bytesOf(const ${shapeInteger}* info, ${shapeInteger} offset, bool inBytes) {
        const size_t width = ${ns}::DataTypeUtils::sizeOf(typeOf(info));
        size_t span = info != nullptr && shape::length(info) != 0 ? 1 : 0;
        for (int axis = 0; span != 0 && axis < shape::rank(info); axis++)
          if (shape::stride(info)[axis] > 0) span += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
        const ${shapeInteger} end = span * width + offset * (inBytes ? 1 : width);
        return end > 0 ? end : 0;
      }
      ${wrapFunction}  ${if sharedWrapper}

      ${wrapper} _buffer;
      Array* const _array = take();

     public:
      ArrayOverPointer(const void* host, const void* device, const ${shapeInteger}* info, ${shapeInteger} offset = 0,
                       bool inBytes = false)
          : _buffer(${wrap const_cast<void*>(host), const_cast<void*>(device), bytesOf(info, offset, inBytes), typeOf(info)}) {
        ${inWrapper _buffer}readSpecial();  // so that nothing is copied to the device
        _array->_context = _array->deviceContext;
        _array->_buffer = ${storageOfWrapper _buffer};
        _array->_shapeInfo = ${storedShape info};
        _array->_shapeInfoD = nullptr;
        _array->_shapeInfoBuffer = nullptr;  ${if shapeBuffer}
        _array->_length = info == nullptr || shape::${isEmpty}(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        if (inBytes && offset % _array->sizeOfT() != 0) _array->_dataType = ${ns}::INT8;  // count bytes
        _array->_offset = inBytes ? offset / static_cast<${shapeInteger}>(_array->sizeOfT()) : offset;
      }
      ArrayOverPointer(const void* host, const ${shapeInteger}* info, ${shapeInteger} offset = 0, bool inBytes = false)
          : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
      ArrayOverPointer(const ArrayOverPointer&) = delete;
      ~ArrayOverPointer() {
        _array->_buffer = nullptr;  ${if sharedStorage}
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverPointer& withDeviceShape(const ${shapeInteger}* info) {
        _array->_shapeInfoD = ${storedShape info};
        return *this;
      }
      operator ${ns}::NDArray*() { return _array; }
    };
  bufferView: |
    // A view of an interop buffer at the buffer's offset, for one statement. It borrows the shape.
    class ArrayOverBuffer {
      struct Array : ${ns}::NDArray {
        friend class ArrayOverBuffer;
        ${ns}::LaunchContext* deviceContext = _context;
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
        while (list != nullptr && list->_deviceId != ${ns}::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new Array;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static ${ns}::DataType typeOf(const ${shapeInteger}* info) {
        try {
          ${typeOfShape}
        } catch (...) {
          return ${ns}::INT8;
        }
      }

      Array* const _array = take();

     public:
      ArrayOverBuffer(const ${ns}::InteropDataBuffer* buffer, const ${shapeInteger}* info, ${shapeInteger} offset = 0,
                      bool inBytes = false) {
        const ${shapeInteger} elements = inBytes ? 0 : offset;
        ${shapeInteger} bytes = inBytes ? offset : 0;
        if (buffer != nullptr) bytes += ${bytesInto buffer};  ${offsetLine}
        _array->_context = _array->deviceContext;
        _array->_buffer = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
        _array->_shapeInfo = ${storedShape info};
        _array->_shapeInfoD = nullptr;
        _array->_shapeInfoBuffer = nullptr;  ${if shapeBuffer}
        _array->_length = info == nullptr || shape::${isEmpty}(info) ? 0 : shape::length(info);
        _array->_dataType = typeOf(info);
        const ${shapeInteger} width = _array->sizeOfT();
        if (bytes % width != 0) _array->_dataType = ${ns}::INT8;  // count bytes
        _array->_offset = bytes % width != 0 ? elements * width + bytes : elements + bytes / width;
      }
      ArrayOverBuffer(const ArrayOverBuffer&) = delete;
      ~ArrayOverBuffer() {
        _array->_buffer = nullptr;  ${if sharedStorage}
        _array->next = spares();
        spares() = _array;
      }

      ArrayOverBuffer& withDeviceShape(const ${shapeInteger}* info) {
        _array->_shapeInfoD = ${storedShape info};
        return *this;
      }
      operator ${ns}::NDArray*() { return _array; }
    };
  api: |
    #include <exception>
    #include <memory>
    // What a foreign caller's handle points to. It borrows the storage and the shape.
    class BorrowingNDArray : public ${ns}::NDArray {
      ${ns}::LaunchContext* _deviceContext = _context;
      ${owner} _wrapper;  // of loose pointers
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
        while (list != nullptr && list->_deviceId != ${ns}::AffinityManager::currentDeviceId()) ::delete pop(list);
        return list != nullptr ? pop(list) : ::new BorrowingNDArray;
      }

      // The type that the offset counts: bytes, if the shape names none.
      static ${ns}::DataType typeOf(const ${shapeInteger}* info) {
        try {
          ${typeOfShape}
        } catch (...) {
          return ${ns}::INT8;
        }
      }
      // From the pointer to the end of the last element.
      static size_t bytesOf(const ${shapeInteger}* info, ${shapeInteger} offset, bool inBytes) {
        const size_t width = ${ns}::DataTypeUtils::sizeOf(typeOf(info));
        size_t span = info != nullptr && shape::length(info) != 0 ? 1 : 0;
        for (int axis = 0; span != 0 && axis < shape::rank(info); axis++)
          if (shape::stride(info)[axis] > 0) span += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
        const ${shapeInteger} end = span * width + offset * (inBytes ? 1 : width);
        return end > 0 ? end : 0;
      }
      ${wrapFunction}  ${if sharedWrapper}

      static OpaqueNDArray fail(const char* message) {
        ${ns}::LaunchContext::defaultContext()->errorReference()->setErrorCode(1);
        ${ns}::LaunchContext::defaultContext()->errorReference()->setErrorMessage(message);
        return nullptr;
      }

      BorrowingNDArray* pointAt(${storageArg} storage, const ${shapeInteger}* info, ${shapeInteger} elements,
                                ${shapeInteger} bytes) {
        _context = _deviceContext;
        _buffer = storage;
        _shapeInfo = ${storedShape info};
        _shapeInfoD = nullptr;
        _shapeInfoBuffer = nullptr;  ${if shapeBuffer}
        _length = info == nullptr || shape::${isEmpty}(info) ? 0 : shape::length(info);
        _dataType = typeOf(info);
        const ${shapeInteger} width = sizeOfT();
        if (bytes % width != 0) _dataType = ${ns}::INT8;  // count bytes
        _offset = bytes % width != 0 ? elements * width + bytes : elements + bytes / width;
        return this;
      }

     public:
      static OpaqueNDArray over(${storageArg} storage, const ${shapeInteger}* info, ${shapeInteger} elements,
                                ${shapeInteger} bytes) {
        try {
          return take()->pointAt(storage, info, elements, bytes);
        } catch (const std::exception& error) {
          return fail(error.what());
        }
      }

      static OpaqueNDArray over(void* host, void* device, const ${shapeInteger}* info, ${shapeInteger} offset, bool inBytes) {
        try {
          ${owner} wrapper(
              ${newWrapper host, device, bytesOf(info, offset, inBytes), typeOf(info)});
          wrapper->readSpecial();  // so that nothing is copied to the device
          BorrowingNDArray* array = take()->pointAt(${storageOfOwner wrapper}, info, inBytes ? 0 : offset, inBytes ? offset : 0);
          array->_wrapper.swap(wrapper);
          return array;
        } catch (const std::exception& error) {
          return fail(error.what());
        }
      }

      void setDeviceShape(const ${shapeInteger}* info) { _shapeInfoD = ${storedShape info}; }

      // A thread may delete handles and make none, so it keeps only so many.
      void release() {
        _buffer = nullptr;  ${if sharedStorage}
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
                                      OpaqueDataBuffer* specialBuffer, ${shapeInteger} offset) {
      const bool hasShape = shapeInfo != nullptr && shapeInfo->getDataBuffer() != nullptr;
      const ${shapeInteger}* info = hasShape ? static_cast<const ${shapeInteger}*>(shapeInfo->primary()) : nullptr;
      OpaqueDataBuffer* holder = buffer != nullptr ? buffer : specialBuffer;
      OpaqueNDArray array = BorrowingNDArray::over(holder != nullptr ? holder->getDataBuffer() : nullptr, info, offset, 0);
      if (hasShape) setOpaqueNDArraySpecialShapeInfo(array, static_cast<const ${shapeInteger}*>(shapeInfo->special()));
      return array;
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                ${shapeInteger} offset, bool inBytes) {
      ${storageRef} storage = buffer != nullptr ? buffer->getDataBuffer() : nullptr;
      ${shapeInteger} bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += ${bytesInto buffer};  ${offsetLine}
      return BorrowingNDArray::over(storage, shapeInfo, inBytes ? 0 : offset, bytes);
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                 ${shapeInteger} offset, bool inBytes) {
      return BorrowingNDArray::over(host, device, shapeInfo, offset, inBytes);
    }

    ${shapeInteger} createOpaqueNDArrayAddressOverBuffer(OpaqueDataBuffer* buffer, const ${shapeInteger}* shapeInfo,
                                                      ${shapeInteger} offset, bool inBytes) {
      return reinterpret_cast<${shapeInteger}>(createOpaqueNDArrayOverBuffer(buffer, shapeInfo, offset, inBytes));
    }

    ${shapeInteger} createOpaqueNDArrayAddressOverPointer(void* host, void* device, const ${shapeInteger}* shapeInfo,
                                                       ${shapeInteger} offset, bool inBytes) {
      return reinterpret_cast<${shapeInteger}>(createOpaqueNDArrayOverPointer(host, device, shapeInfo, offset, inBytes));
    }

    void setOpaqueNDArraySpecialShapeInfo(OpaqueNDArray array, const ${shapeInteger}* specialShapeInfo) {
      if (array != nullptr) static_cast<BorrowingNDArray*>(array)->setDeviceShape(specialShapeInfo);
    }

    void deleteNDArray(OpaqueNDArray array) {
      if (array != nullptr) static_cast<BorrowingNDArray*>(array)->release();
    }

    ${shapeInteger} getOpaqueNDArrayOffset(OpaqueNDArray array) { return array->${array.offset}; }

    ${shapeInteger} getOpaqueNDArrayLength(OpaqueNDArray array) { return array->lengthOf(); }

    const ${shapeInteger}* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) { return array->shapeInfo(); }

    void* getOpaqueNDArrayBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->primary() : nullptr;
    }

    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->special() : nullptr;
    }
