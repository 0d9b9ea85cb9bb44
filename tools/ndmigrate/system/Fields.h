// The fields of a plain struct, without a list that could fall behind its definition.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_FIELDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_FIELDS_H

#include <tuple>

namespace ndmigrate {

struct AnyField {
  template <typename T> operator T() const;
};

template <typename Struct, typename... Known> constexpr size_t countFields() {
  if constexpr (requires { Struct{Known{}..., AnyField{}}; })
    return countFields<Struct, Known..., AnyField>();
  else
    return sizeof...(Known);
}

/// A tuple of references. A wrong count would not compile.
template <typename Struct> auto fieldsOf(Struct &Value) {
  constexpr size_t Count = countFields<std::remove_const_t<Struct>>();
#define NDMIGRATE_FIELDS(Number, ...)                                                              \
  if constexpr (Count == (Number)) {                                                               \
    auto &[__VA_ARGS__] = Value;                                                                   \
    return std::tie(__VA_ARGS__);                                                                  \
  }
  NDMIGRATE_FIELDS(1, A)
  NDMIGRATE_FIELDS(2, A, B)
  NDMIGRATE_FIELDS(3, A, B, C)
  NDMIGRATE_FIELDS(4, A, B, C, D)
  NDMIGRATE_FIELDS(5, A, B, C, D, E)
  NDMIGRATE_FIELDS(6, A, B, C, D, E, F)
  NDMIGRATE_FIELDS(7, A, B, C, D, E, F, G)
  NDMIGRATE_FIELDS(8, A, B, C, D, E, F, G, H)
  NDMIGRATE_FIELDS(9, A, B, C, D, E, F, G, H, I)
  NDMIGRATE_FIELDS(10, A, B, C, D, E, F, G, H, I, J)
  NDMIGRATE_FIELDS(11, A, B, C, D, E, F, G, H, I, J, K)
  NDMIGRATE_FIELDS(12, A, B, C, D, E, F, G, H, I, J, K, L)
  NDMIGRATE_FIELDS(13, A, B, C, D, E, F, G, H, I, J, K, L, M)
  NDMIGRATE_FIELDS(14, A, B, C, D, E, F, G, H, I, J, K, L, M, N)
  NDMIGRATE_FIELDS(15, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O)
  NDMIGRATE_FIELDS(16, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P)
  NDMIGRATE_FIELDS(17, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q)
  NDMIGRATE_FIELDS(18, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R)
  NDMIGRATE_FIELDS(19, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S)
  NDMIGRATE_FIELDS(20, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T)
  NDMIGRATE_FIELDS(21, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U)
  NDMIGRATE_FIELDS(22, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V)
  NDMIGRATE_FIELDS(23, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W)
#undef NDMIGRATE_FIELDS
}

} // namespace ndmigrate

#endif
