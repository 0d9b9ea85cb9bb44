// What happens to one element, or to two. Integers wrap around, and NaN spreads, as in NumPy.
#ifndef NDARRAY_OPS_KERNELS_ARITHMETIC_H
#define NDARRAY_OPS_KERNELS_ARITHMETIC_H

#include <cmath>
#include <limits>
#include <type_traits>

namespace sd::kernels {

/// The same number in a type whose overflow is defined.
template <typename T>
auto wrapping(T value) {
  if constexpr (std::is_integral_v<T>)
    return static_cast<std::common_type_t<std::make_unsigned_t<T>, unsigned>>(
        static_cast<std::make_unsigned_t<T>>(value));
  else
    return value;
}

struct Add {
  template <typename T>
  static constexpr T kIdentity = 0;
  template <typename T>
  T operator()(T x, T y) const {
    return static_cast<T>(wrapping(x) + wrapping(y));
  }
};

struct Subtract {
  template <typename T>
  T operator()(T x, T y) const {
    return static_cast<T>(wrapping(x) - wrapping(y));
  }
};

struct Multiply {
  template <typename T>
  T operator()(T x, T y) const {
    return static_cast<T>(wrapping(x) * wrapping(y));
  }
};

struct Divide {
  template <typename T>
  T operator()(T x, T y) const {
    return x / y;
  }
};

struct Maximum {
  template <typename T>
  static constexpr T kIdentity =
      std::is_integral_v<T> ? std::numeric_limits<T>::lowest() : -std::numeric_limits<T>::infinity();
  template <typename T>
  T operator()(T x, T y) const {
    return x > y || std::isnan(x) ? x : y;
  }
};

struct Minimum {
  template <typename T>
  static constexpr T kIdentity =
      std::is_integral_v<T> ? std::numeric_limits<T>::max() : std::numeric_limits<T>::infinity();
  template <typename T>
  T operator()(T x, T y) const {
    return x < y || std::isnan(x) ? x : y;
  }
};

struct Greater {
  template <typename T>
  bool operator()(T x, T y) const {
    return x > y;
  }
};

struct Negate {
  template <typename T>
  T operator()(T x) const {
    return static_cast<T>(-wrapping(x));
  }
};

struct Abs {
  template <typename T>
  T operator()(T x) const {
    if constexpr (std::is_integral_v<T>)
      return x < 0 ? Negate()(x) : x;
    else
      return std::abs(x);
  }
};

struct Sqrt {
  template <typename T>
  T operator()(T x) const {
    return std::sqrt(x);
  }
};

struct Exp {
  template <typename T>
  T operator()(T x) const {
    return std::exp(x);
  }
};

struct Tanh {
  template <typename T>
  T operator()(T x) const {
    return std::tanh(x);
  }
};

}  // namespace sd::kernels

#endif
