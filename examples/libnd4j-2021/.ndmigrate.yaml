# libnd4j as of January 2021. Copy this file into the libnd4j folder.
# Only what differs from the built-in profile is set.
version: 1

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

# Storage is held by shared_ptr, and a view takes a ShapeDescriptor.
support:
  pointerView:
    definition: |
      // A view of memory that belongs to someone else.
      class ArrayOverPointer {
          sd::NDArray _array;

          static Nd4jLong widthOf(const Nd4jLong* info) { return sd::DataTypeUtils::sizeOf(info); }
          static Nd4jLong bytesOf(const Nd4jLong* info, Nd4jLong firstByte) {
              const Nd4jLong length = shape::length(info);
              return firstByte + (length == 0 ? 0 : (shape::getIndexOffset(length - 1, info) + 1) * widthOf(info));
          }

      public:
          ArrayOverPointer(const void* host, const void* device, const Nd4jLong* info, Nd4jLong offset = 0, bool inBytes = false)
              : _array(std::make_shared<sd::DataBuffer>(const_cast<void*>(host), const_cast<void*>(device),
                                                        bytesOf(info, inBytes ? offset : offset * widthOf(info)),
                                                        sd::ArrayOptions::dataType(info)),
                       sd::ShapeDescriptor(info), sd::LaunchContext::defaultContext(), inBytes ? offset / widthOf(info) : offset) {}
          ArrayOverPointer(const void* host, const Nd4jLong* info, Nd4jLong offset = 0, bool inBytes = false)
              : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
          operator sd::NDArray*() { return &_array; }
      };
  bufferView:
    definition: |
      // A view of an interop buffer, at the buffer's offset. An empty array has no buffer.
      class ArrayOverBuffer {
          sd::NDArray _array;

          static sd::NDArray viewOf(const sd::InteropDataBuffer& buffer, const Nd4jLong* info, Nd4jLong offset, bool inBytes) {
              const Nd4jLong width = sd::DataTypeUtils::sizeOf(info), start = buffer.offset();
              return sd::NDArray(buffer.getDataBuffer(), sd::ShapeDescriptor(info), sd::LaunchContext::defaultContext(),
                                 start / width + (inBytes ? offset / width : offset));
          }

      public:
          ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const Nd4jLong* info, Nd4jLong offset = 0, bool inBytes = false)
              : _array(buffer != nullptr ? viewOf(*buffer, info, offset, inBytes) : sd::NDArray(static_cast<void*>(nullptr), info)) {}
          operator sd::NDArray*() { return &_array; }
      };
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

# The built-in C API is written for the 2024 classes, so none is added.
api:
  declarations: ""

hazards:
  - >-
    Without a device, specialBuffer() gives the host pointer where the interop buffer's special() gave none.
    Kernels get that as their device pointer; check that no CPU kernel reads or tests it.
