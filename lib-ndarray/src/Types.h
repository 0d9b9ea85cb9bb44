// Chooses a C++ type by a DataType, among a set of types.
#ifndef NDARRAY_SRC_TYPES_H
#define NDARRAY_SRC_TYPES_H

#include <array/DataTypeUtils.h>
#include <array/Errors.h>

namespace sd {

template <typename... Ts>
struct Types {};

using Floats = Types<float, double>;
using SignedNumbers = Types<float, double, int8_t, int16_t, int32_t, int64_t>;
using Numbers = Types<float, double, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t>;
using NumbersAndBool =
    Types<float, double, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t, bool>;
using AllTypes =
    Types<float, double, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t, bool, std::string>;

template <typename T>
struct Tag {
  using Type = T;
};
template <typename AnyTag>
using TypeOf = typename AnyTag::Type;

[[noreturn]] void throwUnsupported(DataType type);

/// Calls `use` with the Tag of the type that `type` stands for. Throws TypeError if the set lacks it.
template <typename First, typename... Rest, typename Use>
auto withType(Types<First, Rest...> /*set*/, DataType type, Use&& use) {
  if (type == DataTypeUtils::fromT<First>()) return use(Tag<First>());
  if constexpr (sizeof...(Rest) > 0)
    return withType(Types<Rest...>(), type, use);
  else
    throwUnsupported(type);
}

}  // namespace sd

#endif
