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
  deviceData: specialBuffer() # offset added; needs storage
  deviceDataFallsBackToHost: false
  viewNeedsStorage: false     # whether code.view fails on null storage, even for an empty shape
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

storage:
  class: sd::DataBuffer
  base: primary()             # offset not added
  typedBase: primaryAsT()
  deviceBase: special()
  typedDeviceBase: specialAsT()
  byteLength: getLenInBytes()

# The buffer that crosses the boundary, with an offset inside it.
interop:
  class: sd::InteropDataBuffer
  header: <array/InteropDataBuffer.h>
  data: primary()             # offset added
  deviceData: special()
  byteOffset: byteOffset()
  elementOffset: offset()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  removableWhenUnused: false  # its destructor closes the storage

shape:
  integer: sd::LongType
  # Functions that read their argument as the shape of an array.
  readers: ["shape::*", "sd::ArrayOptions::*", "sd::DataTypeUtils::sizeOf*", "sd::ShapeUtils::*"]
  # Those among them that measure the shape information itself, and say nothing of an array.
  measures: ["shape::shapeInfo*Length"]
  lengths: [shape::length]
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

# Code that a migration writes. ${...} is filled in; all of it must be C++11.
code:
  elementSize: static_cast<sd::LongType>(sd::DataTypeUtils::sizeOf(${shape}))
  # How many elements of storage a view reaches into.
  extent: >-
    shape::length(${shape}) == 0 ? ${offset} :
    ${offsetPlus}shape::getIndexOffset(shape::length(${shape}) - 1, ${shape}) + 1
  wrap: >-
    sd::DataBuffer ${name}(${data}, ${extent} * sd::DataTypeUtils::sizeOf(${shape}),
    sd::ArrayOptions::dataType(${shape}));
  wrapWithDevice: >-
    sd::DataBuffer ${name}(${data}, ${deviceData}, ${extent} * sd::DataTypeUtils::sizeOf(${shape}),
    sd::ArrayOptions::dataType(${shape}));
  wrapped: "&${name}"
  # With a const shape, this call would pick the constructor that takes void*.
  view: sd::NDArray ${name}(${storage}, ${mutableShape}, sd::LaunchContext::defaultContext(), ${offset});
  emptyView: sd::NDArray ${name}(static_cast<sd::DataBuffer*>(nullptr), ${mutableShape});
  # Stands in for a handle where an interop buffer is still wanted. Added once to a file that needs it.
  lender: BorrowedBuffer
  lenderDefinition: |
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
