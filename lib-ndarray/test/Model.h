// Random views for the property tests, each with a model that is kept apart from the library's strides.
#ifndef NDARRAY_TEST_MODEL_H
#define NDARRAY_TEST_MODEL_H

#include <array/NDArray.h>

#include <vector>

namespace sd {

/// Nested lists, flattened: for each position of the view, which element of the storage it is.
struct ModelledView {
  NDArray storage;  ///< A vector of int32, in which each element starts as its own number.
  NDArray view;
  std::vector<LongType> sizes;
  std::vector<int> places;
};

/// From `low` up to `high`, by RapidCheck.
LongType pick(LongType low, LongType high);

/// Slices, indices, permutations, reshapes and sub-tensors, chained. No two positions share an element.
ModelledView randomView();
/// Another view of the same storage.
ModelledView randomViewOf(const NDArray& storage);

}  // namespace sd

#endif
