// One value, on its way into or out of an array of any type.
#ifndef NDARRAY_ARRAY_ELEMENT_H
#define NDARRAY_ARRAY_ELEMENT_H

#include <array/Errors.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>

namespace sd {

/// A number becomes a float by rounding, and an integer or a bool only if it is exactly one.
class Element {
 public:
  enum class Kind { SIGNED, UNSIGNED, REAL, TEXT };

  template <typename T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
  Element(T value)
      : _kind(std::is_signed<T>::value ? Kind::SIGNED : Kind::UNSIGNED), _bits(static_cast<uint64_t>(value)) {}
  Element(double value) : _kind(Kind::REAL), _real(value) {}
  Element(std::string text) : _kind(Kind::TEXT), _text(std::move(text)) {}
  Element(const char* text) : Element(std::string(text)) {}

  Kind kind() const { return _kind; }

  /// Whether as<T>() would succeed.
  template <typename T>
  bool fits() const {
    using Limits = std::numeric_limits<T>;
    if (_kind == Kind::TEXT || !Limits::is_integer) return _kind != Kind::TEXT;
    if (_kind == Kind::REAL)
      return std::trunc(_real) == _real && _real >= static_cast<double>(Limits::min()) &&
             _real < std::ldexp(1.0, Limits::digits);
    if (isNegativeInteger()) return static_cast<int64_t>(_bits) >= static_cast<int64_t>(Limits::min());
    return _bits <= static_cast<uint64_t>(Limits::max());
  }

  /// Throws TypeError between numbers and text, and std::out_of_range for a number that T cannot hold.
  template <typename T>
  T as() const {
    if (_kind == Kind::TEXT) throw TypeError("a string cannot stand for a number");
    if (!fits<T>()) throw std::out_of_range("the element type cannot hold that value");
    if (_kind == Kind::REAL) return static_cast<T>(_real);
    return isNegativeInteger() ? static_cast<T>(static_cast<int64_t>(_bits)) : static_cast<T>(_bits);
  }

 private:
  bool isNegativeInteger() const { return _kind == Kind::SIGNED && static_cast<int64_t>(_bits) < 0; }

  Kind _kind;
  uint64_t _bits = 0;
  double _real = 0;
  std::string _text;
};

template <>
inline bool Element::fits<std::string>() const {
  return _kind == Kind::TEXT;
}

template <>
inline std::string Element::as<std::string>() const {
  if (_kind != Kind::TEXT) throw TypeError("a number cannot stand for a string");
  return _text;
}

}  // namespace sd

#endif
