# Arrow C++. A slice shares its buffers and its children, and has an offset in rows.
version: 2
extends: generic
title: Arrow C++

array: {copiesAreViews: true, outputsAreFresh: true, parametersAreRows: true}
advice:
  nd4j-dropped-offset: add its 'offset', or use GetValues<T>(i), Value(row) or IsValid(row), which do
  nd4j-double-offset: GetValues<T>(i), raw_values(), Value(row), IsValid(row) and Slice() add 'offset' themselves
  nd4j-offset-units: "'offset' is 64 bits wide and counts rows, which in a bitmap are bits"

arrays:
  arrow::ArrayData, arrow::ArraySpan:
    .offset: offset
    .length: length
    .buffers[0]: [storage, bits]
    .buffers[1]: storage
    .buffers[2]: [storage, unsliced bytes]
    .child_data[]: child
    GetBuffer(0): [storage, bits]
    GetBuffer(1): storage
    GetValues(_), GetValuesSafe(_), GetMutableValues(_), GetSpan(_, _), GetMutableSpan(_, _): [data, typed steps]
    GetValues(0), GetValuesSafe(0), GetMutableValues(0): [data, bits]
    GetValues(2), GetValuesSafe(2): [data, unsliced bytes]
    GetValues(0, start), GetValuesSafe(0, start): [base, bits]
    GetValues(1, start), GetValuesSafe(1, start): base
    GetValues(2, start), GetValuesSafe(2, start): [base, unsliced bytes]
    IsNull(index), IsValid(index): element
    Slice(index, _), SliceSafe(index, _): slice
    SetSlice(start, _): view
    Copy(), ToArray(), ToArrayData(): same
  arrow::Array:
    data(), .data_: same
    offset(): offset
    length(): length
    null_bitmap(): [storage, bits]
    null_bitmap_data(), .null_bitmap_data_: [base, bits]
    raw_values(), raw_value_offsets(), raw_value_sizes(), raw_type_codes(): data
    value_data(): [storage, unsliced bytes]
    raw_data(): [base, unsliced bytes]
    value_offsets(), value_sizes(), type_codes(): storage
    IsNull(index), IsValid(index), Value(index), GetView(index), GetString(index), GetValue(index, ...), GetScalar(index): element
    value_offset(index), value_length(index), value_slice(index), type_code(index), child_id(index), GetValueIndex(index): element
    Slice(index, ...), SliceSafe(index, ...): slice
  arrow::PrimitiveArray:
    values(): storage
  arrow::BooleanArray:
    values(): [storage, bits]
  arrow::FixedSizeListArray:
    values(): child
  arrow::StructArray:
    field(_), GetFieldByName(_): sliced child
  arrow::SparseUnionArray:
    field(_): sliced child

storages:
  arrow::Buffer, arrow::BufferSpan:
    data(), .data, data_as(), span_as(): data
    mutable_data(), mutable_data_as(): output
    CopySlice(start, ...): [element, bytes]
    size(), .size, capacity(): byte length

functions:
  arrow::MakeArray(array), arrow::internal::checked_cast(array), arrow::internal::checked_pointer_cast(array): same
  arrow::Import*(...), arrow::RecordBatchReader::*Next(...), arrow::Iterator*::Next(): slice
  arrow::SliceBuffer(values, values.start, ...), arrow::SliceBufferSafe(values, values.start, ...): [element, bytes]
  arrow::*::GetBit(map, map.start), arrow::*::SetBit(map, map.start), arrow::*::ClearBit(map, map.start): [element, bits]
  arrow::*::SetBitTo(map, map.start, _), arrow::*::SetBitsTo(map, map.start, ...): [element, bits]
  arrow::internal::CountSetBits(map, map.start, _), arrow::internal::*Bit*Reader(map, map.start, _): [element, bits]
  arrow::internal::BitBlockCounter::BitBlockCounter(map, map.start, _): [element, bits]
