# cuDF's column views. A slice shares its memory and its children, and has an offset in rows.
version: 2
extends: generic
title: cuDF

array: {copiesAreViews: true, outputsAreFresh: true, parametersAreRows: true}
advice:
  nd4j-dropped-offset: add its offset(), or use data<T>(), offsets_begin() or get_sliced_child(), which do
  nd4j-double-offset: data<T>(), begin<T>(), element<T>(row) and is_valid(row) add offset() themselves
  nd4j-offset-units: offset() counts rows, which in null_mask() are bits

arrays:
  cudf::detail::column_view_base, cudf::detail::column_device_view_base:
    offset(), ._offset: offset
    size(), ._size: length
    head(): [base, unsliced chars]
    data(), begin(): [data, typed steps]
    null_mask(): [base, bits]
    child(_): child
    element(index), is_valid(index), is_null(index), is_valid_nocheck(index), is_null_nocheck(index), null_count(index, ...): element
    parent(): same
  cudf::lists_column_view, cudf::strings_column_view:
    offsets(): [child, by rows]
    offsets_begin(): data
  cudf::dictionary_column_view:
    indices(): [child, by rows]
    get_indices_annotated(): sliced child
  cudf::structs_column_view:
    get_sliced_child(...): sliced child

functions:
  cudf::bit_is_set(map, map.start), cudf::bit_value_or(map, map.start, _): [element, bits]
  cudf::*copy_bitmask(map, map.start, _, ...), cudf::*null_count(map, map.start, _, ...), cudf::*count_*set_bits(map, map.start, _, ...): [element, bits]
