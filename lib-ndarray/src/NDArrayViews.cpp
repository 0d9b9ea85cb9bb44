// The methods of NDArray that make a view of the same storage.
#include <array/Errors.h>
#include <array/NDArray.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "Axes.h"

namespace sd {
namespace {

LongType sliceLength(LongType size, LongType begin, LongType end, LongType step) {
  if (step == 0) throw ShapeError("a slice's step is 0");
  const bool inside = step > 0 ? 0 <= begin && begin <= end && end <= size : -1 <= end && end <= begin && begin < size;
  if (!inside) throw std::out_of_range("the slice's bounds are outside its axis, or run against its step");
  if (begin == end) return 0;
  const LongType last = step > 0 ? end - 1 : end + 1;
  return (last - begin) / step + 1;
}

PerAxis withInferredSize(LongSpan sizes, LongType length) {
  if (sizes.size() > SD_MAX_RANK) throw ShapeError("the rank is outside 0..SD_MAX_RANK");
  PerAxis known{};
  std::copy(sizes.begin(), sizes.end(), known.begin());
  auto* const unknown = std::find(known.begin(), known.end(), -1);
  if (unknown == known.end()) return known;
  *unknown = 1;
  const LongType others = ShapeInfo::dense(BOOL, 'c', sizes.size(), known.data()).length();
  if (others == 0) throw ShapeError("beside a size of 0, a size of -1 could be anything");
  *unknown = length / others;
  return known;
}

/// Neighbouring axes that one stride walks form a block, and each new axis must lie within one block.
PerAxis stridesAfterReshape(const NDArray& array, LongSpan sizes, char order) {
  const auto fastest = [order](LongType i, LongType rank) { return order == 'f' ? i : rank - 1 - i; };
  PerAxis blockSizes{};
  PerAxis blockStrides{};
  LongType blocks = 0;
  for (LongType i = 0; i < array.rankOf(); ++i) {
    const LongType axis = fastest(i, array.rankOf());
    if (array.sizeAt(axis) == 1) continue;
    if (blocks > 0 && array.strideAt(axis) == blockStrides[blocks - 1] * blockSizes[blocks - 1]) {
      blockSizes[blocks - 1] *= array.sizeAt(axis);
    } else {
      blockSizes[blocks] = array.sizeAt(axis);
      blockStrides[blocks++] = array.strideAt(axis);
    }
  }

  PerAxis strides{};
  for (LongType i = 0, block = 0, used = 1; i < sizes.size(); ++i) {
    const LongType axis = fastest(i, sizes.size());
    if (used == blockSizes[block] && block + 1 < blocks) {
      ++block;
      used = 1;
    }
    strides[axis] = blockStrides[block] * used;
    used *= sizes[axis];
    if (blockSizes[block] % used != 0) throw ShapeError("no view has that shape; reshape a dup() of the array");
  }
  return strides;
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
  return viewWith(rankOf(), sizes.data(), strides.data(), offset);
}

NDArray NDArray::permute(const LongType* axes, size_t count) const {
  if (count != static_cast<size_t>(rankOf()) || axisSetOf({axes, count}, rankOf()).count() != count)
    throw ShapeError("a permutation must name every axis");
  PerAxis sizes{};
  PerAxis strides{};
  for (size_t i = 0; i < count; ++i) {
    sizes[i] = sizeAt(axes[i]);
    strides[i] = strideAt(axes[i]);
  }
  if (count == 0) return *this;  // a scalar may be empty, which its sizes cannot say
  return viewWith(rankOf(), sizes.data(), strides.data(), _offset);
}

NDArray NDArray::transpose() const {
  PerAxis axes;
  for (LongType axis = 0; axis < rankOf(); ++axis) axes[axis] = rankOf() - 1 - axis;
  return permute(axes.data(), rankOf());
}

NDArray NDArray::index(LongType axis, LongType at) const {
  axis = resolveAxis(axis);
  if (at < 0 || at >= sizeAt(axis)) throw std::out_of_range("the index is outside its axis");
  PerAxis sizes;
  PerAxis strides;
  for (LongType kept = 0; kept + 1 < rankOf(); ++kept) {
    sizes[kept] = sizeAt(kept < axis ? kept : kept + 1);
    strides[kept] = strideAt(kept < axis ? kept : kept + 1);
  }
  return viewWith(rankOf() - 1, sizes.data(), strides.data(), isEmpty() ? _offset : _offset + at * strideAt(axis));
}

NDArray NDArray::reshape(LongSpan sizes, char order) const {
  const PerAxis known = withInferredSize(sizes, lengthOf());
  ShapeInfo dense = ShapeInfo::dense(dataType(), order, sizes.size(), known.data());
  if (dense.length() != lengthOf()) throw ShapeError("the new shape has another number of elements");
  if (lengthOf() <= 1) return {_buffer, std::move(dense), _context, _offset};
  const PerAxis strides = stridesAfterReshape(*this, {known.data(), static_cast<size_t>(sizes.size())}, order);
  return {_buffer, ShapeInfo::strided(dataType(), order, sizes.size(), known.data(), strides.data()), _context,
          _offset};
}

NDArray NDArray::broadcastTo(LongSpan sizes) const {
  const LongType added = sizes.size() - rankOf();
  if (added < 0 || sizes.size() > SD_MAX_RANK) throw ShapeError("broadcasting cannot give that many axes");
  if (rankOf() == 0 && isEmpty()) throw ShapeError("an empty scalar has no element to repeat");
  PerAxis strides{};
  for (LongType axis = 0; axis < rankOf(); ++axis) {
    if (sizeAt(axis) == sizes[added + axis])
      strides[added + axis] = strideAt(axis);
    else if (sizeAt(axis) != 1)
      throw ShapeError("only an axis of size 1 can be broadcast");
  }
  return viewWith(sizes.size(), sizes.begin(), strides.data(), _offset);
}

LongType NDArray::tensorsAlongDimension(LongSpan axes) const {
  const AxisSet spanned = axisSetOf(axes, rankOf());
  LongType count = 1;
  for (LongType axis = 0; axis < rankOf(); ++axis)
    if (!spanned[axis]) count *= sizeAt(axis);
  return count;
}

NDArray NDArray::tensorAlongDimension(LongType number, LongSpan axes) const {
  if (number < 0 || number >= tensorsAlongDimension(axes)) throw std::out_of_range("there is no such sub-tensor");
  if (rankOf() == 0) return *this;
  const AxisSet spanned = axisSetOf(axes, rankOf());
  PerAxis sizes;
  PerAxis strides;
  LongType offset = _offset;
  for (LongType axis = rankOf() - 1, slot = axes.size(); axis >= 0; --axis) {
    if (spanned[axis]) {
      sizes[--slot] = sizeAt(axis);
      strides[slot] = strideAt(axis);
    } else if (!isEmpty()) {
      offset += number % sizeAt(axis) * strideAt(axis);
      number /= sizeAt(axis);
    }
  }
  return viewWith(axes.size(), sizes.data(), strides.data(), offset);
}

NDArray NDArray::viewWith(LongType rank, const LongType* sizes, const LongType* strides, LongType offset) const {
  return {_buffer, ShapeInfo::strided(dataType(), ordering(), rank, sizes, strides), _context, offset};
}

}  // namespace sd
