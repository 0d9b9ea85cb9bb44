// Makes and reads the arrays that the tests compare.
#ifndef NDARRAY_TEST_ELEMENTS_H
#define NDARRAY_TEST_ELEMENTS_H

#include <array/NDArrayFactory.h>

#include <numeric>
#include <vector>

namespace sd {

using Ints = std::vector<int>;
using Longs = std::vector<LongType>;

/// Each element holds its own position in the storage.
inline NDArray positions(const Longs& shape, char order = 'c') {
  NDArray array = NDArrayFactory::create<int>(order, shape);
  std::iota(array.bufferAsT<int>(), array.bufferAsT<int>() + array.lengthOf(), 0);
  return array;
}

inline Ints elementsOf(const NDArray& array) {
  Ints elements(array.lengthOf());
  for (LongType i = 0; i < array.lengthOf(); ++i)
    elements[i] = array.bufferAsT<int>()[shape::getIndexOffset(i, array.shapeInfo())];
  return elements;
}

}  // namespace sd

#endif
