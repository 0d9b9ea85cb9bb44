# PyTorch's ATen. A view shares its storage, and has an offset and strides in elements.
version: 2
extends: generic
title: PyTorch ATen

array:
  data: data_ptr()
  copiesAreViews: true
  strided: true
names:
  shape: [stride, strides]
advice:
  nd4j-dropped-offset: use data_ptr(), which adds storage_offset()
  nd4j-double-offset: data_ptr() adds storage_offset() itself
  nd4j-offset-units: storage_offset() and strides() are 64 bits wide and count elements of element_size() bytes
  nd4j-mismatched-array-parts: each tensor has its own strides() and storage_offset()
  nd4j-handle-lifetime: keep the tensor in a variable for as long as its data_ptr() is used
  nd4j-ignored-strides: call contiguous() first, or test is_contiguous()

arrays:
  at::TensorBase, c10::TensorImpl:
    storage(), unsafe_storage(): storage
    storage_offset(): offset
    data_ptr(), const_data_ptr(), mutable_data_ptr(), data(), mutable_data(): data
    numel(), sizes(), size(_): length
    nbytes(): [length, bytes]
    strides(): strides
    stride(_): stride
    element_size(), itemsize(): element size
    is_contiguous(...), is_contiguous_or_false(...), is_non_overlapping_and_dense(), suggest_memory_format(...): layout
    accessor(), packed_accessor32(), packed_accessor64(), sym_strides(), sym_stride(_), view(...), resize_(...): layout
    unsafeGetTensorImpl(), detach(), alias(): same
    contiguous(...), reshape(...): maybe copy
    to(...), toType(_), cpu(), cuda(): [maybe copy, keeps strides]
    clone(...), new_empty(...), new_zeros(...), new_ones(...), new_full(...): fresh
    t(), transpose(...), permute(...), narrow(...), slice(...), select(...), expand(...), expand_as(_), diagonal(...): strided view
    select(0, _), narrow(0, ...): slice
    as_strided(_, _, start), as_strided_(_, _, start): view
    set_(storage, storage.start, ...): view

storages:
  c10::Storage, c10::StorageImpl:
    data(), mutable_data(): data
    data_ptr(), mutable_data_ptr(), unsafeGetStorageImpl(): same
    nbytes(): byte length
  c10::DataPtr:
    get(), mutable_get(): data

functions:
  at::empty*(...), at::zeros*(...), at::ones*(...), at::full*(...), at::rand*(...), at::arange(...): fresh
  torch::empty*(...), torch::zeros*(...), torch::ones*(...), torch::full*(...), torch::rand*(...), torch::arange(...): fresh
  at::empty_like(array, ...), at::zeros_like(array, ...), at::ones_like(array, ...), at::full_like(array, ...): [fresh, keeps strides]
  torch::empty_like(array, ...), torch::zeros_like(array, ...), torch::ones_like(array, ...), torch::full_like(array, ...): [fresh, keeps strides]
  at::as_strided(array, _, _, array.start): view
  c10::irange(count): same
  c10::elementSize(_), at::elementSize(_): element size
