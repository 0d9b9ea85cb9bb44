#include <array/NDArrayFactory.h>

#include <stdexcept>
#include <string>

namespace sd {

void NDArrayFactory::checkValueCount(const NDArray& array, size_t count) {
  if (count != 0 && count != static_cast<size_t>(array.lengthOf()))
    throw std::invalid_argument(std::to_string(count) + " values for a shape of " + std::to_string(array.lengthOf()) +
                                " elements");
}

}  // namespace sd
