#include <array/ArrayOptions.h>
#include <array/Errors.h>
#include <helpers/shape.h>

#include <array>

namespace sd {
namespace {

struct Encoding {
  DataType dataType;
  LongType flags;
};

constexpr std::array<Encoding, 12> kEncodings{{
    {FLOAT32, ARRAY_FLOAT},
    {DOUBLE, ARRAY_DOUBLE},
    {BOOL, ARRAY_BOOL},
    {INT8, ARRAY_CHAR},
    {INT16, ARRAY_SHORT},
    {INT32, ARRAY_INT},
    {INT64, ARRAY_LONG},
    {UINT8, ARRAY_CHAR | ARRAY_UNSIGNED},
    {UINT16, ARRAY_SHORT | ARRAY_UNSIGNED},
    {UINT32, ARRAY_INT | ARRAY_UNSIGNED},
    {UINT64, ARRAY_LONG | ARRAY_UNSIGNED},
    {UTF8, ARRAY_UTF8},
}};

constexpr LongType kTypeBits = ARRAY_FLOAT | ARRAY_DOUBLE | ARRAY_BOOL | ARRAY_CHAR | ARRAY_SHORT | ARRAY_INT |
                               ARRAY_LONG | ARRAY_UTF8 | ARRAY_UNSIGNED;

}  // namespace

DataType ArrayOptions::dataType(const LongType* shapeInfo) {
  const LongType flags = shape::extra(shapeInfo) & kTypeBits;
  for (const Encoding& encoding : kEncodings)
    if (encoding.flags == flags) return encoding.dataType;
  throw TypeError("the shape's flags name no data type; they need one such as ARRAY_FLOAT");
}

LongType ArrayOptions::flagForDataType(DataType dataType) {
  for (const Encoding& encoding : kEncodings)
    if (encoding.dataType == dataType) return encoding.flags;
  throw TypeError("unknown data type");
}

}  // namespace sd
