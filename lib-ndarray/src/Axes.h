// Values for each axis, on the stack.
#ifndef NDARRAY_SRC_AXES_H
#define NDARRAY_SRC_AXES_H

#include <array/Errors.h>
#include <array/LongSpan.h>

#include <array>
#include <bitset>

namespace sd {

using PerAxis = std::array<LongType, SD_MAX_RANK>;
using AxisSet = std::bitset<SD_MAX_RANK>;

/// A negative axis counts from the last.
inline AxisSet axisSetOf(LongSpan axes, LongType rank) {
  AxisSet named;
  for (LongType axis : axes) {
    if (axis < -rank || axis >= rank) throw std::out_of_range("the array has no such axis");
    if (axis < 0) axis += rank;
    if (named[axis]) throw ShapeError("an axis is named twice");
    named[axis] = true;
  }
  return named;
}

}  // namespace sd

#endif
