// Shapes and data types of the stand-in. A shape is {rank, sizes..., strides..., flags, element-wise stride, order}.
#ifndef TEST_BORROWING_ARRAY_DATATYPEUTILS_H
#define TEST_BORROWING_ARRAY_DATATYPEUTILS_H

#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace sd {
typedef long long LongType;
enum DataType { FLOAT32, DOUBLE, INT8, INT64, UNKNOWN };
}  // namespace sd

enum : sd::LongType {
  ARRAY_EMPTY = 8,
  ARRAY_FLOAT = 8192,
  ARRAY_DOUBLE = 16384,
  ARRAY_CHAR = 32768,
  ARRAY_LONG = 262144
};

namespace shape {
inline sd::LongType rank(const sd::LongType* info) { return info[0]; }
inline sd::LongType shapeInfoLength(const sd::LongType* info) { return 2 * rank(info) + 4; }
inline sd::LongType* shapeOf(const sd::LongType* info) { return const_cast<sd::LongType*>(info) + 1; }
inline sd::LongType* stride(const sd::LongType* info) { return shapeOf(info) + rank(info); }
inline sd::LongType extra(const sd::LongType* info) { return info[2 * rank(info) + 1]; }
inline bool isEmptyConst(const sd::LongType* info) { return (extra(info) & ARRAY_EMPTY) != 0; }

inline sd::LongType length(const sd::LongType* info) {
  sd::LongType count = 1;
  for (int axis = 0; axis < rank(info); axis++) count *= shapeOf(info)[axis];
  return count;
}

inline sd::LongType getIndexOffset(sd::LongType index, const sd::LongType* info) {
  sd::LongType place = 0;
  for (sd::LongType axis = rank(info) - 1; axis >= 0; index /= shapeOf(info)[axis--])
    place += index % shapeOf(info)[axis] * stride(info)[axis];
  return place;
}
}  // namespace shape

namespace sd {

struct ArrayOptions {
  /// As in libnd4j, a shape with no type gives UNKNOWN, and one with two throws.
  static DataType dataType(const LongType* info) {
    switch (shape::extra(info) & ~ARRAY_EMPTY) {
      case 0:
        return UNKNOWN;
      case ARRAY_FLOAT:
        return FLOAT32;
      case ARRAY_DOUBLE:
        return DOUBLE;
      case ARRAY_CHAR:
        return INT8;
      case ARRAY_LONG:
        return INT64;
      default:
        throw std::runtime_error("the shape has several types");
    }
  }
};

struct DataTypeUtils {
  static size_t sizeOf(const LongType* info) { return sizeOf(ArrayOptions::dataType(info)); }
  static size_t sizeOf(DataType type) {
    if (type == UNKNOWN) throw std::runtime_error("the type has no size");
    return type == INT8 ? 1 : type == FLOAT32 ? 4 : 8;
  }
};

}  // namespace sd

#endif
