# libnd4j of release 1.0.0-M2.1.
version: 2
extends: nd4j-2024

array:
  offset: bufferOffset()
  dataNeedsStorage: true
  writesTypedData: false      # bufferAsT() also copies from the device

interop:
  byteOffset: offset()
  elementOffset: ""
  setByteOffset: setOffset()
  removableWhenUnused: true   # its destructor closes nothing

dialect:
  sharedStorage: true
  storageNeedsPointer: true
  shapeBuffer: false
  shapeDescriptor: true
  unknownType: false
  isEmpty: isEmpty
