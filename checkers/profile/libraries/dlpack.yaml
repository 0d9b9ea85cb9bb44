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
shape: {integer: int64_t}
