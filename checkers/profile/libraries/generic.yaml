# What holds for most array libraries. It names no class, so a file that extends it must.
version: 2

# Words that mark a function as device code, even where they expand to nothing.
deviceMarkers: [__global__, __device__]
# C has no overloads, so beside its shim a converted C function gets this after its name.
shimSuffix: NDArray

# Words in parameter names. They are hints: types and use decide first.
names:
  data: [buffer, buff, buf, buffers, db, data, ptr, pointer, ptrs, pointers, base, values, storage, v]
  shape: [shape, shapes, layout]
  shapeInfo: [info, infos, shapeinfo, layout] # more than a list of sizes
  offset: [offset, off]
  filler: [info, infos, opaque, in]
  host: [h, host, primary]
  device: [d, dev, device, special]
  bytes: [byte, bytes]
  position: [index, idx, i, position, pos, row, column, col, length, len, count, size]
  table: [tad, offsets]
  count: [n, num, number, count]

# For the checks. docs/configuration.md explains the rows.
functions:
  memcpy(...), memmove(...), memcmp(...), std::copy(...), std::copy_n(...), cudaMemcpy*(...): copy
  std::move(array), std::forward(array), std::static_pointer_cast(array), std::dynamic_pointer_cast(array): same
  "*ontiguous*(array, ...)": layout
