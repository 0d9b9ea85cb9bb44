# ggml. A view's 'data' is its first element, and its strides count bytes. What a backend keeps in 'extra' is of the
# tensor that is viewed.
version: 2
extends: generic
title: ggml

array: {copiesAreViews: true, strided: true}
names:
  offset: [offset, off, offs]
advice:
  nd4j-dropped-offset: add its 'view_offs', which only its own 'data' includes
  nd4j-double-offset: "'data' and ggml_view_*() add 'view_offs' themselves"
  nd4j-offset-units: "'nb', 'view_offs' and the offset of ggml_view_*() are 64 bits wide and count bytes"
  nd4j-mismatched-array-parts: each tensor has its own 'nb'
  nd4j-ignored-strides: step by its 'nb', or assert ggml_is_contiguous()

arrays:
  ggml_tensor:
    .data: data
    .view_offs: [offset, bytes]
    .view_src: storage
    .extra: record
    .src: layout              # a tensor whose sources are read is an operation's result, and was made for it
    .ne: length
    .nb: [strides, bytes]

functions:
  ggml_get_data(array), ggml_get_data_f32(array): data
  ggml_view_tensor(_, array): same
  ggml_transpose(_, array), ggml_permute(_, array, ...): strided view
  ggml_nelements(array), ggml_nrows(array): length
  ggml_nbytes(array): [length, bytes]
  ggml_element_size(array), ggml_type_size(_): element size
  ggml_is_contiguous*(array), ggml_is_transposed(array), ggml_is_permuted(array), ggml_is_scalar(array): layout
  ggml_new_tensor*(...), ggml_dup_tensor(...): fresh
  ggml_view_1d(_, array, _, array.index), ggml_view_2d(_, array, _, _, _, array.index): [slice, bytes]
  ggml_view_3d(_, array, _, _, _, _, _, array.index), ggml_view_4d(_, array, _, _, _, _, _, _, _, array.index): [slice, bytes]
  ggml_backend_tensor_get(array, _, array.index, _), ggml_backend_tensor_set(array, _, array.index, _): [element, bytes]
