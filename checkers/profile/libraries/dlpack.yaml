# DLPack's DLTensor as the handle: a C struct with fields, whose offset is in bytes.
# Loose pointers do not tell a rank or an element type, so there is no class that makes a tensor of them.
version: 2
extends: generic

array:
  class: DLTensor
  header: <dlpack/dlpack.h>
  handle: DLTensor*
  base: .data
  shape: .shape
  offset: .byte_offset
  offsetInBytes: true
  data: ((void*)((char*)$->data + $->byte_offset))   # casts that C can read too
  elementSize: ($->dtype.bits / 8 * $->dtype.lanes)
  deleters: [.deleter]
  copiesAreViews: true
  parametersAreRows: true
  strided: true
shape: {integer: int64_t}

title: DLPack
advice:
  nd4j-dropped-offset: add its 'byte_offset' to 'data'
  nd4j-double-offset: a 'data' that was moved needs a 'byte_offset' of 0
  nd4j-offset-units: "'byte_offset' counts bytes, and 'strides' count elements"
  nd4j-ignored-strides: test that its 'strides' are null or compact

arrays:
  DLTensor:
    .shape: length
    .strides: strides
handles: [DLManagedTensor, DLManagedTensorVersioned]
