# The built-in profile: libnd4j as of August 2024, and lib-ndarray.
# nd4j-support.yaml and nd4j-java.yaml continue it.
# A .ndmigrate.yaml has the same keys, and each one that it sets replaces the value here.
version: 1

# Headers that foreign callers see. Every extern "C" function is on the boundary too.
boundary: ["**/NativeOps.h"]
# Functions whose pair and four-part forms convert although they are off the boundary.
convert: []
# Functions that rightly take an array in pieces.
keep: ["createOpaqueNDArray*"]
# Paths that are out of scope, as with --exclude.
exclude: []
# Other people's code, which is parsed but not edited. Submodules are such, but for those under "own".
vendored: []
own: []
# Changes to each compile command: flags to append, and globs of flags to drop.
flags: {add: [], remove: []}
# Words that mark a function as device code, even where they expand to nothing.
deviceMarkers: [__global__, __device__, SD_KERNEL, SD_DEVICE, SD_HOST_DEVICE, SD_OP_DEF]
# C has no overloads, so beside its shim a converted C function gets this after its name.
shimSuffix: NDArray

# A field is written ".name". An expression has "$" for the handle, and is only written, never recognised.
array:
  class: sd::NDArray
  header: <array/NDArray.h>
  handle: OpaqueNDArray
  data: buffer()              # offset added; null if the array has no storage
  typedData: bufferAsT()
  writesTypedData: true       # false if that accessor does more than a cast would
  # The types that it links for, unless the header defines it inline. They are spelled as built-in types.
  typedDataFor: [bool, float, double, short, unsigned short, int, unsigned int, long long, signed char, unsigned char]
  deviceData: specialBuffer() # offset added; needs storage
  deviceDataFallsBackToHost: false
  shape: shapeInfo()
  deviceShape: specialShapeInfo()
  offset: offset()            # elements
  offsetInBytes: false
  base: ""                    # offset not added; only for an array with no storage class
  elementSize: sizeOfT()
  length: lengthOf()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  # Functions and constructors whose result has no offset. A glob may go on with the parameters' types.
  factories:
    - sd::NDArrayFactory::create
    - sd::NDArrayFactory::create_
    - sd::NDArrayFactory::empty
    - sd::NDArrayFactory::linspace
    - sd::NDArrayFactory::valueOf
    - sd::NDArrayFactory::vector
    - sd::NDArray::dup
    - sd::NDArray::ulike
    - sd::NDArray::NDArray(char, *
    - sd::NDArray::NDArray(sd::DataType, *
    - sd::NDArray::NDArray(const long long \*, *
  # Those among them that may give one all the same: this one pads the array.
  notFactories: ["sd::NDArrayFactory::create(char, *vector*, sd::DataType, *vector*, *vector*"]
  # Methods that give an array other storage or another offset, as assignment does.
  rebinders: [reset, setBuffer, setOffset, streamline, swapUnsafe]
  # Methods that give the data pointer, offset added, plus their argument in elements.
  dataAt: [bufferWithOffset, bufferasTWithOffset, specialBufferWithOffset]
  # Functions that give a handle for the caller to delete, and those that delete one.
  creators: ["createOpaqueNDArray*"]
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
  alias: OpaqueDataBuffer     # its name on the boundary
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
  # Functions that read their argument as the shape of an array, and do not keep the pointer. A rewrite takes
  # this word only for a pointer to const, and follows any pointer that they give back.
  readers: ["shape::*", "sd::ArrayOptions::*", "sd::DataTypeUtils::sizeOf*", "sd::ShapeUtils::*",
            sd::ConstantTadHelper::tadForDimensions, sd::ConstantShapeHelper::bufferForShapeInfo,
            sd::ConstantShapeHelper::createShapeInfoWithNoUnitiesForReduce]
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

# Said in the report of every migration that converts a function.
hazards: []
