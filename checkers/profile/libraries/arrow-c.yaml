# Arrow's C data interface, and nanoarrow's view of it. Nothing adds a slice's offset for the consumer.
version: 2
extends: generic
title: Arrow C interface

array:
  creators: [.get_next, .get_schema]
  deleters: [.release]
  copiesAreViews: true
  outputsAreFresh: true
  parametersAreRows: true
advice:
  nd4j-dropped-offset: add its 'offset' to each row, and for the field of a struct the struct's too
  nd4j-double-offset: "'offset' is added once, where a buffer is read"
  nd4j-handle-lifetime: call its 'release' once, last, on every path on which that is not null
  nd4j-offset-units: "'offset' is 64 bits wide and counts rows, which in a bitmap are bits"

arrays:
  ArrowArray:
    .offset: offset
    .length: length
    .buffers[0]: [base, bits]
    .buffers[1]: base
    .buffers[2]: [base, unsliced bytes]
    .children[]: child
  ArrowArrayView:
    .array: same
    .offset: offset
    .length: length
    .buffer_views[0]: [storage, bits]
    .buffer_views[1]: storage
    .buffer_views[2]: [storage, unsliced bytes]
    .children[]: child

storages:
  ArrowBufferView:
    .data: same
    .size_bytes: byte length
  ArrowBufferViewData:
    .data, .as_int8, .as_uint8, .as_int16, .as_uint16, .as_int32, .as_uint32, .as_int64, .as_uint64, .as_float, .as_double, .as_char: data

functions:
  ArrowArrayViewIsNull(array, array.index), ArrowArrayViewGet*Int*Unsafe(array, array.index, ...): element
  ArrowArrayViewGetDoubleUnsafe(array, array.index), ArrowArrayViewGetDecimalUnsafe(array, array.index, _): element
  ArrowArrayViewGetStringUnsafe(array, array.index), ArrowArrayViewGetBytesUnsafe(array, array.index): element
  ArrowBitGet(map, map.start), ArrowBitCountSet(map, map.start, _), ArrowBitsUnpack*(map, map.start, ...): [element, bits]
