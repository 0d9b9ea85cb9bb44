// Makes arrays from values. None of them has an offset.
#ifndef NDARRAY_ARRAY_NDARRAYFACTORY_H
#define NDARRAY_ARRAY_NDARRAYFACTORY_H

#include <array/NDArray.h>

#include <algorithm>
#include <vector>

namespace sd {

class NDArrayFactory {
 public:
  /// `values` fill the storage from its start, so column by column in order 'f'; with none, the array is zeroed.
  /// Throws std::invalid_argument for any other count than the shape's.
  template <typename T>
  static NDArray create(char order, const std::vector<LongType>& shape, const std::vector<T>& values = {}) {
    NDArray array(order, shape, DataTypeUtils::fromT<T>());
    checkValueCount(array, values.size());
    std::copy(values.begin(), values.end(), array.bufferAsT<T>());
    return array;
  }

  /// An array of shape {0}, without storage.
  template <typename T>
  static NDArray empty() {
    return create<T>('c', {0});
  }

 private:
  static void checkValueCount(const NDArray& array, size_t count);
};

}  // namespace sd

#endif
