// Reads shape information in libnd4j's layout: {rank, sizes..., strides..., flags, element-wise stride, order}.
// Strides count elements. A scalar has rank 0, yet keeps one unused slot for a size and one for a stride.
#ifndef NDARRAY_HELPERS_SHAPE_H
#define NDARRAY_HELPERS_SHAPE_H

#include <array/ArrayOptions.h>
#include <system/common.h>

namespace shape {

inline sd::LongType rank(const sd::LongType* shapeInfo) { return shapeInfo[0]; }

/// The number of integers in the shape information itself.
constexpr sd::LongType shapeInfoLength(sd::LongType rank) { return 2 * (rank > 0 ? rank : 1) + 4; }
inline sd::LongType shapeInfoLength(const sd::LongType* shapeInfo) { return shapeInfoLength(rank(shapeInfo)); }

inline const sd::LongType* shapeOf(const sd::LongType* shapeInfo) { return shapeInfo + 1; }
inline const sd::LongType* stride(const sd::LongType* shapeInfo) { return shapeOf(shapeInfo) + rank(shapeInfo); }

/// A negative axis counts from the last.
inline sd::LongType sizeAt(const sd::LongType* shapeInfo, sd::LongType axis) {
  return shapeOf(shapeInfo)[axis < 0 ? axis + rank(shapeInfo) : axis];
}
inline sd::LongType strideAt(const sd::LongType* shapeInfo, sd::LongType axis) {
  return stride(shapeInfo)[axis < 0 ? axis + rank(shapeInfo) : axis];
}

/// The flags that sd::ArrayOptions decodes.
inline sd::LongType extra(const sd::LongType* shapeInfo) { return shapeInfo[shapeInfoLength(shapeInfo) - 3]; }

/// The one step that walks the whole array in its own order, or 0 if none is known.
inline sd::LongType elementWiseStride(const sd::LongType* shapeInfo) {
  return shapeInfo[shapeInfoLength(shapeInfo) - 2];
}

/// 'c' or 'f'.
inline char order(const sd::LongType* shapeInfo) {
  return static_cast<char>(shapeInfo[shapeInfoLength(shapeInfo) - 1]);
}

inline bool isEmpty(const sd::LongType* shapeInfo) {
  for (sd::LongType axis = 0; axis < rank(shapeInfo); ++axis)
    if (sizeAt(shapeInfo, axis) == 0) return true;
  return (extra(shapeInfo) & ARRAY_EMPTY) != 0;
}

/// The number of elements.
inline sd::LongType length(const sd::LongType* shapeInfo) {
  if (isEmpty(shapeInfo)) return 0;
  sd::LongType count = 1;
  for (sd::LongType axis = 0; axis < rank(shapeInfo); ++axis) count *= sizeAt(shapeInfo, axis);
  return count;
}

/// How many elements lie between an array's first element and the one at `index`. Whatever the order, indices run
/// along the last axis first. The array's own offset is no part of the result.
inline sd::LongType getIndexOffset(sd::LongType index, const sd::LongType* shapeInfo) {
  sd::LongType position = 0;
  for (sd::LongType axis = rank(shapeInfo); index != 0 && axis-- > 0;) {
    const sd::LongType size = sizeAt(shapeInfo, axis);
    position += strideAt(shapeInfo, axis) * (index % size);
    index /= size;
  }
  return position;
}

}  // namespace shape

#endif
