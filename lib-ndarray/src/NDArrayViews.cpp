// The methods of NDArray that make a view of the same storage.
#include <array/NDArray.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <stdexcept>

namespace sd {
namespace {

using PerAxis = std::array<LongType, SD_MAX_RANK>;

LongType sliceLength(LongType size, LongType begin, LongType end, LongType step) {
  if (step == 0) throw std::invalid_argument("a slice's step is 0");
  const bool inside = step > 0 ? 0 <= begin && begin <= end && end <= size : -1 <= end && end <= begin && begin < size;
  if (!inside) throw std::out_of_range("the slice's bounds are outside its axis, or run against its step");
  if (begin == end) return 0;
  const LongType last = step > 0 ? end - 1 : end + 1;
  return (last - begin) / step + 1;
}

}  // namespace

NDArray NDArray::slice(LongType axis, LongType begin, LongType end, LongType step) const {
  axis = resolveAxis(axis);
  PerAxis sizes;
  PerAxis strides;
  std::copy_n(shape::shapeOf(shapeInfo()), rankOf(), sizes.begin());
  std::copy_n(shape::stride(shapeInfo()), rankOf(), strides.begin());

  sizes[axis] = sliceLength(sizes[axis], begin, end, step);
  // Only a distance between two elements is computed, and checkBounds() has shown that those fit.
  LongType offset = _offset;
  if (!isEmpty() && sizes[axis] > 0) offset += begin * strides[axis];
  if (!isEmpty() && sizes[axis] > 1) strides[axis] *= step;
  return {_buffer, ShapeInfo::strided(dataType(), ordering(), rankOf(), sizes.data(), strides.data()), _context,
          offset};
}

NDArray NDArray::permute(const LongType* axes, size_t count) const {
  if (count != static_cast<size_t>(rankOf())) throw std::invalid_argument("a permutation must name every axis");
  PerAxis sizes{};
  PerAxis strides{};
  std::bitset<SD_MAX_RANK> named;
  for (size_t i = 0; i < count; ++i) {
    const LongType axis = resolveAxis(axes[i]);
    if (named[axis]) throw std::invalid_argument("a permutation names an axis twice");
    named[axis] = true;
    sizes[i] = sizeAt(axis);
    strides[i] = strideAt(axis);
  }
  if (count == 0) return *this;  // a scalar may be empty, which its sizes cannot say
  return {_buffer, ShapeInfo::strided(dataType(), ordering(), rankOf(), sizes.data(), strides.data()), _context,
          _offset};
}

}  // namespace sd
