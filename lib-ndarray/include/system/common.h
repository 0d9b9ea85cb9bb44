// The basic types and limits that every other header uses.
#ifndef NDARRAY_SYSTEM_COMMON_H
#define NDARRAY_SYSTEM_COMMON_H

#include <cstddef>
#include <cstdint>

namespace sd {

using LongType = long long;
using Pointer = void*;

}  // namespace sd

constexpr sd::LongType SD_MAX_RANK = 32;

#endif
