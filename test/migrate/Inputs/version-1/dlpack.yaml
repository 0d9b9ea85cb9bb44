# DLPack's DLTensor as the handle: a C struct with fields, whose offset is in bytes.
version: 1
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
  typedData: ""
  storage: ""
storage: {class: ""}
interop: {class: ""}
shape: {integer: int64_t}
# Loose pointers do not tell a rank or an element type, so no tensor can be made of them.
support: {pointerView: {class: ""}, bufferView: {class: ""}, lender: {class: ""}}
api: {declarations: "", definitions: ""}
hazards: []
