# libnd4j as of August 2024. The files in nd4j-2024/ continue it, and the other dialects say where they differ.
version: 2
extends: generic

# What a project's "boundary" and "keep" are unless it sets them.
defaults:
  boundary: ["**/NativeOps.h"]
  keep: ["createOpaqueNDArray*"]
deviceMarkers: [__global__, __device__, SD_KERNEL, SD_DEVICE, SD_HOST_DEVICE, SD_OP_DEF,
                _CUDA_G, _CUDA_D, _CUDA_HD, op_def]
# Called as (function, start, stop), these run function(thread, from, to, step) on parts of that range.
parallelLoops: [samediff::Threads::parallel_for, samediff::Threads::parallel_tad]
names:
  devicePartsFollow: true     # unnamed parameters after a host's data and shape are their twins on the device

# A field is written ".name". An expression has "$" for the handle, and is only written, never recognised.
array:
  class: ${ns}::NDArray
  header: <array/NDArray.h>
  handle: OpaqueNDArray
  data: buffer()              # offset added
  dataNeedsStorage: false     # otherwise it gives null for an array that has none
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
    - ${ns}::NDArrayFactory::create
    - ${ns}::NDArrayFactory::create_
    - ${ns}::NDArrayFactory::empty
    - ${ns}::NDArrayFactory::linspace
    - ${ns}::NDArrayFactory::valueOf
    - ${ns}::NDArrayFactory::vector
    - ${ns}::NDArray::dup
    - ${ns}::NDArray::ulike
    - ${ns}::NDArray::NDArray(char, *
    - ${ns}::NDArray::NDArray(${ns}::DataType, *
    - ${ns}::NDArray::NDArray(const long long \*, *
  # Those among them that may give one all the same: this one pads the array.
  notFactories: ["${ns}::NDArrayFactory::create(char, *vector*, ${ns}::DataType, *vector*, *vector*"]
  constructorsAllocate: true  # for the checks: one that is first given a number or a shape makes an array with no offset
  enumsAreElementTypes: true  # a getter that gives an enum tells the size of an element
  # Methods that give an array other storage or another offset, as assignment does.
  rebinders: [reset, setBuffer, setOffset, streamline, swapUnsafe]
  # Methods that give the data pointer, offset added, plus their argument in elements.
  dataAt: [bufferWithOffset, bufferasTWithOffset, specialBufferWithOffset]
  # Functions that give a handle for the caller to delete, and those that delete one.
  creators: ["createOpaqueNDArray*"]
  deleters: [deleteNDArray]
  strided: true               # its elements need not follow each other
  copiesAreViews: false       # a copy of the object shares the storage and keeps the offset
  outputsAreFresh: false      # an array that a function writes was made for it, and has no offset
  parametersAreRows: false    # an index that a caller gives counts from the array's first element

# More access paths, which only the checks read.
arrays:
  ${ns}::NDArray:
    sizeAt(_): length
    stridesOf(): strides
    strideAt(_): stride
    ews(), getOffset(_), isView(), isContiguous(), streamline(...): layout
storages:
  ${ns}::DataBuffer:
    copyBufferFrom(other, _, start, other.start), copyBufferFromHost(_, _, start, _): element
functions:
  ${ns}::ConstantTadHelper::tadForDimensions(array, ...): table
  ${ns}::TadPack::primaryOffsets(), ${ns}::TadPack::platformOffsets(): same
  shape::stride(array): strides

storage:
  class: ${ns}::DataBuffer
  base: primary()             # offset not added
  typedBase: primaryAsT()
  deviceBase: special()
  typedDeviceBase: specialAsT()
  byteLength: getLenInBytes()
  length: getNumElements()

# The buffer that crosses the boundary, with an offset inside it.
interop:
  class: ${ns}::InteropDataBuffer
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
  viewFactories: ["dbCreateView ${if interop.byteOffset}"] # give a view of a buffer; the last argument is its offset in bytes

shape:
  integer: ${ns}::LongType
  startsWithRank: true        # and goes on with the size of each axis
  # Functions that read their argument as the shape of an array, and do not keep the pointer. A rewrite takes
  # this word only for a pointer to const, and follows any pointer that they give back.
  readers: ["shape::*", "${ns}::ArrayOptions::*", "${ns}::DataTypeUtils::sizeOf*", "${ns}::ShapeUtils::*",
            "${ns}::ConstantTadHelper::tadForDimensions", "${ns}::ConstantShapeHelper::bufferForShapeInfo",
            "${ns}::ConstantShapeHelper::createShapeInfoWithNoUnitiesForReduce"]
  # Those among them that measure the shape information itself, and say nothing of an array.
  measures: ["shape::shapeInfo*Length"]
  lengths: [shape::length]
  indexers: [shape::getIndexOffset, shape::getOffset, shape::indexOffset] # give an element's place
  elementSizes: ["${ns}::DataTypeUtils::sizeOf*"]
  # Functions that find or add a constant shape, and change nothing but the cache and what they are given.
  cache: ["${ns}::ConstantShapeHelper::getInstance", "${ns}::ConstantShapeHelper::bufferForShapeInfo",
          "${ns}::ConstantShapeBuffer::primary", "${ns}::ConstantShapeBuffer::special"]

# What else the added code depends on. phrases.yaml turns these into C++.
dialect:
  ns: sd
  sharedStorage: false        # arrays and interop buffers hold their storage by std::shared_ptr
  storageNeedsPointer: false  # the storage's constructor refuses two null pointers, and there is a default one
  shapeBuffer: true           # the array has the field _shapeInfoBuffer
  shapeDescriptor: false      # the view's constructor takes the shape as a ShapeDescriptor
  viewTakesOffset: true       # the fourth argument of that constructor is the offset, in elements
  constShape: true            # the array's fields point to a const shape
  constAccessors: true        # its offset and device data can be read from a const array
  unknownType: true           # there is a data type UNKNOWN
  isEmpty: isEmptyConst       # in the namespace shape, for a const shape
  setElementOffset: ""        # of an interop buffer that has no 'setByteOffset'

# Said in the report of every migration that converts a function.
hazards: []
