// The errors that the C API tells apart. An index or a value out of range is a std::out_of_range.
#ifndef NDARRAY_ARRAY_ERRORS_H
#define NDARRAY_ARRAY_ERRORS_H

#include <stdexcept>

namespace sd {

struct TypeError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

struct ShapeError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

struct ReadOnlyError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

}  // namespace sd

#endif
