// The flags word of shape information, which holds the element type. The bits are libnd4j's.
#ifndef NDARRAY_ARRAY_ARRAYOPTIONS_H
#define NDARRAY_ARRAY_ARRAYOPTIONS_H

#include <array/DataType.h>
#include <system/common.h>

constexpr sd::LongType ARRAY_EMPTY = 1 << 3;
constexpr sd::LongType ARRAY_FLOAT = 1 << 13;
constexpr sd::LongType ARRAY_DOUBLE = 1 << 14;
constexpr sd::LongType ARRAY_CHAR = 1 << 15;
constexpr sd::LongType ARRAY_SHORT = 1 << 16;
constexpr sd::LongType ARRAY_INT = 1 << 17;
constexpr sd::LongType ARRAY_LONG = 1 << 18;
constexpr sd::LongType ARRAY_BOOL = 1 << 19;
constexpr sd::LongType ARRAY_UTF8 = 1 << 20;
constexpr sd::LongType ARRAY_UNSIGNED = 1 << 23;

namespace sd {

class ArrayOptions {
 public:
  /// Throws std::invalid_argument unless the flags name exactly one type.
  static DataType dataType(const LongType* shapeInfo);

  /// Throws std::invalid_argument for UNKNOWN.
  static LongType flagForDataType(DataType dataType);
};

}  // namespace sd

#endif
