// Maps between C++ types, sd::DataType and element sizes.
#ifndef NDARRAY_ARRAY_DATATYPEUTILS_H
#define NDARRAY_ARRAY_DATATYPEUTILS_H

#include <array/ArrayOptions.h>
#include <array/DataType.h>

#include <string>
#include <type_traits>

namespace sd {

class DataTypeUtils {
 public:
  /// Bytes in one element; 0 for UNKNOWN.
  static size_t sizeOfElement(DataType dataType) {
    switch (dataType) {
      case BOOL:
      case INT8:
      case UINT8:
        return 1;
      case INT16:
      case UINT16:
        return 2;
      case FLOAT32:
      case INT32:
      case UINT32:
        return 4;
      case DOUBLE:
      case INT64:
      case UINT64:
        return 8;
      case UTF8:
        return sizeof(std::string);
      case UNKNOWN:
        break;
    }
    return 0;
  }
  static size_t sizeOf(DataType dataType) { return sizeOfElement(dataType); }
  static size_t sizeOf(const LongType* shapeInfo) { return sizeOfElement(ArrayOptions::dataType(shapeInfo)); }

  /// Such as "float32".
  static const char* nameOf(DataType dataType);

  template <typename T>
  static DataType fromT() {
    static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "no DataType stands for this type");
    if (std::is_same<const T, const bool>::value) return BOOL;
    if (std::is_floating_point<T>::value) return sizeof(T) == sizeof(float) ? FLOAT32 : DOUBLE;
    return integerType(sizeof(T), std::is_signed<T>::value);
  }

 private:
  static DataType integerType(size_t bytes, bool isSigned) {
    if (bytes == 1) return isSigned ? INT8 : UINT8;
    if (bytes == 2) return isSigned ? INT16 : UINT16;
    if (bytes == 4) return isSigned ? INT32 : UINT32;
    return isSigned ? INT64 : UINT64;
  }
};

template <>
inline DataType DataTypeUtils::fromT<std::string>() {
  return UTF8;
}

}  // namespace sd

#endif
