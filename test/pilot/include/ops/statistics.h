// Summaries of an array's elements.
#ifndef PILOT_OPS_STATISTICS_H
#define PILOT_OPS_STATISTICS_H

#include <helpers/shape.h>

namespace sd {
namespace ops {

/**
 * The mean of the elements, or 0 if there are none.
 * @param buffer the start of the storage
 * @param shapeInfo the array's shape
 * @param offset where the array starts, in elements
 */
float mean(const void* buffer, const LongType* shapeInfo, LongType offset);

/**
 * Subtracts the mean from every element.
 * @param buffer the start of the storage
 * @param shapeInfo the array's shape
 * @param offset where the array starts, in elements
 */
void center(void* buffer, const LongType* shapeInfo, LongType offset);

/**
 * How many elements exceed a threshold.
 * @param buffer the start of the storage
 * @param shapeInfo the array's shape
 * @param byteOffset where the array starts, in bytes
 * @param threshold the largest value that does not count
 */
LongType countAbove(const void* buffer, const LongType* shapeInfo, LongType byteOffset, float threshold);

/** The index of the first largest element. */
template <typename T>
LongType argMax(const void* buffer, const LongType* shapeInfo, LongType offset) {
  const T* x = static_cast<const T*>(buffer) + offset;
  LongType best = 0;
  for (LongType i = 1; i < shape::length(shapeInfo); i++)
    if (x[shape::getIndexOffset(i, shapeInfo)] > x[shape::getIndexOffset(best, shapeInfo)]) best = i;
  return best;
}

}  // namespace ops
}  // namespace sd

#endif
