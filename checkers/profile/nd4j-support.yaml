# The built-in profile, continued: the C++ that a migration adds.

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
        static sd::LongType bytesOf(const sd::LongType* info, sd::LongType firstByte) {
          sd::LongType last = 0;
          for (int axis = 0; axis < shape::rank(info); axis++)
            if (shape::stride(info)[axis] > 0) last += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
          return firstByte + (shape::length(info) == 0 ? 0 : (last + 1) * widthOf(info));
        }

       public:
        ArrayOverPointer(const void* host, const void* device, const sd::LongType* info, sd::LongType offset = 0,
                         bool inBytes = false)
            : _buffer(const_cast<void*>(host), const_cast<void*>(device),
                      bytesOf(info, inBytes ? offset : offset * widthOf(info)), sd::ArrayOptions::dataType(info)),
              _array(&_buffer, const_cast<sd::LongType*>(info), sd::LaunchContext::defaultContext(),
                     inBytes ? offset / widthOf(info) : offset) {}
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
        sd::NDArray _array;

        static sd::LongType startOf(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType bytes) {
          if (buffer == nullptr) return 0;
          bytes += buffer->byteOffset();
          return bytes == 0 ? 0 : bytes / static_cast<sd::LongType>(sd::DataTypeUtils::sizeOf(info));
        }

       public:
        ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType offset = 0,
                        bool inBytes = false)
            : _array(buffer != nullptr ? buffer->getDataBuffer() : nullptr, const_cast<sd::LongType*>(info),
                     sd::LaunchContext::defaultContext(),
                     inBytes ? startOf(buffer, info, offset) : startOf(buffer, info, 0) + offset) {}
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

# The handle's C API. The declarations go to the end of the boundary header, and the definitions to each backend.
# A paragraph that names the interop buffer is left out where there is none. An empty text adds no API.
api:
  declarations: |
    typedef OpaqueNDArray* OpaqueNDArrayArr;

    // Each create function copies the shape, borrows the storage, and on failure gives null and sets the last error.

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
      static sd::LongType elementsIn(sd::LongType bytes, const sd::LongType* info) {
        return bytes == 0 ? 0 : bytes / widthOf(info);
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
        return new CreatedNDArray(holder != nullptr ? holder->getDataBuffer() : nullptr, false,
                                  static_cast<const sd::LongType*>(shapeInfo->primary()), offset);
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      sd::LongType bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += buffer->byteOffset();
      try {
        return new CreatedNDArray(buffer != nullptr ? buffer->getDataBuffer() : nullptr, false, shapeInfo,
                                  CreatedNDArray::elementsIn(bytes, shapeInfo) + (inBytes ? 0 : offset));
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      sd::DataBuffer* wrapper = nullptr;
      try {
        const sd::LongType first = inBytes ? CreatedNDArray::elementsIn(offset, shapeInfo) : offset;
        sd::LongType end = first + 1;
        for (int axis = 0; axis < shape::rank(shapeInfo); axis++)
          if (shape::stride(shapeInfo)[axis] > 0)
            end += (shape::shapeOf(shapeInfo)[axis] - 1) * shape::stride(shapeInfo)[axis];
        if (shape::length(shapeInfo) == 0) end = first;
        wrapper = new sd::DataBuffer(host, device, end * CreatedNDArray::widthOf(shapeInfo),
                                     sd::ArrayOptions::dataType(shapeInfo));
        return new CreatedNDArray(wrapper, true, shapeInfo, first);
      } catch (const std::exception& error) {
        delete wrapper;
        return CreatedNDArray::fail(error.what());
      }
    }

    void deleteNDArray(OpaqueNDArray array) {
      if (array == nullptr) return;
      sd::DataBuffer* wrapper = static_cast<CreatedNDArray*>(array)->wrapper;
      delete static_cast<CreatedNDArray*>(array);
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
  fields: []
  # The class that 'api' defines. It tells an API that is in the code already from one that copies.
  handleClass: ""
  pointerView: ""
  bufferView: ""
  api: ""
