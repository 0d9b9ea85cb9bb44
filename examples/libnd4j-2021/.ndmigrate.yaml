# libnd4j as of January 2021. Copy this file into the libnd4j folder.
# Only what differs from the built-in profile is set.
version: 1

deviceMarkers: [__global__, __device__, _CUDA_G, _CUDA_D, _CUDA_HD, op_def]

array:
  offset: bufferOffset()
  deviceDataFallsBackToHost: true
  viewNeedsStorage: true

interop:
  byteOffset: offset()
  elementOffset: ""
  removableWhenUnused: true # its destructor closes nothing

shape:
  integer: Nd4jLong

# Storage is held by shared_ptr, and a view takes a ShapeDescriptor.
code:
  elementSize: static_cast<Nd4jLong>(sd::DataTypeUtils::sizeOf(${shape}))
  wrap: >-
    auto ${name} = std::make_shared<sd::DataBuffer>(static_cast<void*>(${data}),
    ${extent} * sd::DataTypeUtils::sizeOf(${shape}), sd::ArrayOptions::dataType(${shape}));
  wrapWithDevice: >-
    auto ${name} = std::make_shared<sd::DataBuffer>(static_cast<void*>(${data}), static_cast<void*>(${deviceData}),
    ${extent} * sd::DataTypeUtils::sizeOf(${shape}), sd::ArrayOptions::dataType(${shape}));
  wrapped: ${name}
  view: sd::NDArray ${name}(${storage}, sd::ShapeDescriptor(${shape}), sd::LaunchContext::defaultContext(), ${offset});
  emptyView: sd::NDArray ${name}(static_cast<void*>(nullptr), ${shape});
  lenderDefinition: |
    // Lends an array's storage to code that takes an interop buffer, for one statement.
    class BorrowedBuffer {
        sd::InteropDataBuffer _buffer;

    public:
        explicit BorrowedBuffer(const sd::NDArray* array) : _buffer(array != nullptr ? array->getDataBuffer() : nullptr) {
            if (_buffer.getDataBuffer() != nullptr) _buffer.setOffset(array->bufferOffset() * array->sizeOfT());
        }
        operator sd::InteropDataBuffer*() { return _buffer.getDataBuffer() != nullptr ? &_buffer : nullptr; }
    };

hazards:
  - >-
    Without a device, specialBuffer() gives the host pointer where the interop buffer's special() gave none.
    Kernels get that as their device pointer; check that no CPU kernel reads or tests it.
