# libnd4j as of August 2024, and lib-ndarray. The files in nd4j-2024/ continue it.
version: 2
extends: generic

# What a project's "boundary" and "keep" are unless it sets them.
defaults:
  boundary: ["**/NativeOps.h"]
  keep: ["createOpaqueNDArray*"]
deviceMarkers: [__global__, __device__, SD_KERNEL, SD_DEVICE, SD_HOST_DEVICE, SD_OP_DEF]
# Called as (function, start, stop), these run function(thread, from, to, step) on parts of that range.
parallelLoops: [samediff::Threads::parallel_for, samediff::Threads::parallel_tad]
names:
  devicePartsFollow: true     # unnamed parameters after a host's data and shape are their twins on the device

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
  constructorsAllocate: true  # for the checks: one that is first given a number or a shape makes an array with no offset
  enumsAreElementTypes: true  # a getter that gives an enum tells the size of an element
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
  startsWithRank: true        # and goes on with the size of each axis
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

# Said in the report of every migration that converts a function.
hazards: []
