#include "Types.h"

namespace sd {

const char* DataTypeUtils::nameOf(DataType dataType) {
  switch (dataType) {
    case BOOL:
      return "bool";
    case FLOAT32:
      return "float32";
    case DOUBLE:
      return "float64";
    case INT8:
      return "int8";
    case INT16:
      return "int16";
    case INT32:
      return "int32";
    case INT64:
      return "int64";
    case UINT8:
      return "uint8";
    case UINT16:
      return "uint16";
    case UINT32:
      return "uint32";
    case UINT64:
      return "uint64";
    case UTF8:
      return "string";
    case UNKNOWN:
      break;
  }
  return "unknown";
}

void throwUnsupported(DataType type) {
  throw TypeError(std::string("it does not take elements of type ") + DataTypeUtils::nameOf(type));
}

}  // namespace sd
