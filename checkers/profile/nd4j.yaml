# The built-in profile: libnd4j as of August 2024, and lib-ndarray.
# A .ndmigrate.yaml has the same keys, and each one that it sets replaces the value here.
version: 1

# Headers that foreign callers see. Every extern "C" function is on the boundary too.
boundary: ["**/NativeOps.h"]
# Functions whose pair and four-part forms convert although they are off the boundary.
convert: []
# Functions that rightly take an array in pieces.
keep: [createOpaqueNDArray]
# Paths that are out of scope, as with --exclude.
exclude: []
# Words that mark a function as device code, even where they expand to nothing.
deviceMarkers: [__global__, __device__, SD_KERNEL, SD_DEVICE, SD_HOST_DEVICE, SD_OP_DEF]

array:
  class: sd::NDArray
  header: <array/NDArray.h>
  handle: OpaqueNDArray
  data: buffer()              # offset added; null if the array has no storage
  typedData: bufferAsT()
  writesTypedData: true       # false if that accessor does more than a cast would
  deviceData: specialBuffer() # offset added; needs storage
  deviceDataFallsBackToHost: false
  shape: shapeInfo()
  deviceShape: specialShapeInfo()
  offset: offset()            # elements
  elementSize: sizeOfT()
  length: lengthOf()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  # Functions whose result has no offset.
  factories:
    - sd::NDArrayFactory::create
    - sd::NDArrayFactory::create_
    - sd::NDArrayFactory::empty
    - sd::NDArrayFactory::linspace
    - sd::NDArrayFactory::valueOf
    - sd::NDArrayFactory::vector
    - sd::NDArray::dup
    - sd::NDArray::ulike
  # Methods that give an array other storage or another offset, as assignment does.
  rebinders: [setBuffer, setOffset, streamline, swapUnsafe]
  # Methods that give the data pointer, offset added, plus their argument in elements.
  dataAt: [bufferWithOffset, bufferasTWithOffset, specialBufferWithOffset]
  # Functions that give a handle for the caller to delete, and those that delete one.
  creators: [createOpaqueNDArray]
  deleters: [deleteNDArray]

storage:
  class: sd::DataBuffer
  base: primary()             # offset not added
  typedBase: primaryAsT()
  deviceBase: special()
  typedDeviceBase: specialAsT()
  byteLength: getLenInBytes()
  length: getNumElements()

# The buffer that crosses the boundary, with an offset inside it.
interop:
  class: sd::InteropDataBuffer
  header: <array/InteropDataBuffer.h>
  data: primary()             # offset added
  deviceData: special()
  byteOffset: byteOffset()
  elementOffset: offset()
  setByteOffset: setByteOffset()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  removableWhenUnused: false  # its destructor closes the storage
  viewFactories: [dbCreateView] # give a view of a buffer; the last argument is its offset in bytes

shape:
  integer: sd::LongType
  # Functions that read their argument as the shape of an array.
  readers: ["shape::*", "sd::ArrayOptions::*", "sd::DataTypeUtils::sizeOf*", "sd::ShapeUtils::*"]
  # Those among them that measure the shape information itself, and say nothing of an array.
  measures: ["shape::shapeInfo*Length"]
  lengths: [shape::length]
  indexers: [shape::getIndexOffset, shape::getOffset, shape::indexOffset] # give an element's place
  elementSizes: ["sd::DataTypeUtils::sizeOf*"]

# Words in parameter names. They are hints: types and use decide first.
names:
  data: [buffer, buff, buf, db, data, ptr, pointer, base, values, storage, v]
  shape: [shape, layout]
  offset: [offset, off]
  filler: [info, opaque, in]
  host: [h, host, primary]
  device: [d, dev, device, special]
  bytes: [byte, bytes]
  position: [index, idx, i, position, pos, row, column, col, length, len, count, size]
  table: [tad, offsets]

# Small C++11 classes that migrated code may need. Each is added only where it is used.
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

        static sd::LongType elementsIn(sd::LongType bytes, const sd::LongType* info) {
          return bytes == 0 ? 0 : bytes / static_cast<sd::LongType>(sd::DataTypeUtils::sizeOf(info));
        }

       public:
        ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType offset = 0,
                        bool inBytes = false)
            : _array(buffer != nullptr ? buffer->getDataBuffer() : nullptr, const_cast<sd::LongType*>(info),
                     sd::LaunchContext::defaultContext(),
                     elementsIn(buffer != nullptr ? buffer->byteOffset() : 0, info) +
                         (inBytes ? elementsIn(offset, info) : offset)) {}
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

# Said in the report of every migration that converts a function.
hazards:
  - >-
    In libnd4j (August 2024) every NDArray construction takes a global lock and adds a shape to a cache for good,
    because ShapeDescriptor::operator== compares pointers. With one handle for each call that is a leak: fix it first.
