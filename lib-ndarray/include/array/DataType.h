// The types that an element can have.
#ifndef NDARRAY_ARRAY_DATATYPE_H
#define NDARRAY_ARRAY_DATATYPE_H

namespace sd {

/// The numbers are libnd4j's, because they cross the boundary.
enum DataType {
  BOOL = 1,
  FLOAT32 = 5,
  DOUBLE = 6,
  INT8 = 7,
  INT16 = 8,
  INT32 = 9,
  INT64 = 10,
  UINT8 = 11,
  UINT16 = 12,
  UINT32 = 13,
  UINT64 = 14,
  UTF8 = 50,  ///< Each element is a std::string.
  UNKNOWN = 255
};

}  // namespace sd

#endif
