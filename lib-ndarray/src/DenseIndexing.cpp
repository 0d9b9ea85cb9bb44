// Indices, positions and rows, and single elements.
#include <array/dense.h>

#include "Operand.h"
#include "Types.h"

namespace sd::dense {
namespace {

void requireInside(const NDArray& array, LongSpan index) {
  if (index.size() != array.rankOf()) throw ShapeError("an index must have one number for each axis");
  bool isInside = !array.isEmpty();
  for (LongType axis = 0; axis < index.size(); ++axis) isInside &= 0 <= index[axis] && index[axis] < array.sizeAt(axis);
  if (!isInside) throw std::out_of_range("the index is outside the array");
}

template <typename T>
T& elementAt(const NDArray& array, LongSpan index) {
  requireInside(array, index);
  LongType distance = 0;
  for (LongType axis = 0; axis < index.size(); ++axis) distance += index[axis] * array.strideAt(axis);
  return reinterpret_cast<T*>(operandOf(array).first)[distance];
}

template <typename T>
T checkedSum(T value, const Element& by) {
  if constexpr (std::is_floating_point_v<T>) {
    return value + by.as<T>();
  } else {
    T sum = 0;
    if (by.fits<int64_t>() ? __builtin_add_overflow(value, by.as<int64_t>(), &sum)
                           : __builtin_add_overflow(value, by.as<uint64_t>(), &sum))
      throw std::out_of_range("the element type cannot hold the sum");
    return sum;
  }
}

}  // namespace

Range rangeOfRow(const NDArray& array, LongType row) {
  if (row < 0 || row >= array.sizeAt(0)) throw std::out_of_range("the array has no such row");
  const LongType length = array.lengthOf() / array.sizeAt(0);
  return {row * length, (row + 1) * length};
}

LongType positionOf(const NDArray& array, LongSpan index) {
  requireInside(array, index);
  LongType position = 0;
  for (LongType axis = 0; axis < index.size(); ++axis) position = position * array.sizeAt(axis) + index[axis];
  return position;
}

bool nextIndex(const NDArray& array, std::vector<LongType>& index) {
  requireInside(array, index);
  for (LongType axis = array.rankOf() - 1; axis >= 0; --axis) {
    if (++index[axis] < array.sizeAt(axis)) return true;
    index[axis] = 0;
  }
  return false;
}

Element get(const NDArray& array, LongSpan index) {
  return withType(AllTypes(), array.dataType(),
                  [&](auto tag) { return Element(elementAt<TypeOf<decltype(tag)>>(array, index)); });
}

void set(NDArray& array, LongSpan index, const Element& value) {
  withType(AllTypes(), array.dataType(), [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    elementAt<T>(writable(array), index) = value.as<T>();
  });
}

void increment(NDArray& array, LongSpan index, const Element& by) {
  withType(Numbers(), array.dataType(), [&](auto tag) {
    auto& element = elementAt<TypeOf<decltype(tag)>>(writable(array), index);
    element = checkedSum(element, by);
  });
}

}  // namespace sd::dense
