// An array as loops see it: the offset is added once, here, and is no concern of theirs.
#ifndef NDARRAY_SRC_OPERAND_H
#define NDARRAY_SRC_OPERAND_H

#include <array/Errors.h>
#include <array/NDArray.h>

#include <stdexcept>

namespace sd {

struct Operand {
  char* first;
  const LongType* shapeInfo;
  DataType type;

  LongType rank() const { return shape::rank(shapeInfo); }
  LongType sizeAt(LongType axis) const { return shape::shapeOf(shapeInfo)[axis]; }
  LongType strideAt(LongType axis) const { return shape::stride(shapeInfo)[axis]; }
  LongType width() const { return static_cast<LongType>(DataTypeUtils::sizeOf(type)); }
  bool isEmpty() const { return shape::isEmpty(shapeInfo); }
};

inline Operand operandOf(const NDArray& array) {
  const Operand operand{const_cast<char*>(array.bufferAsT<char>()), array.shapeInfo(), array.dataType()};
  if (operand.first == nullptr && !array.isEmpty()) throw std::logic_error("the array has no host memory");
  return operand;
}

/// Every write to an array that a caller gave goes through this.
inline NDArray& writable(NDArray& array, const char* name = "the array") {
  if (array.isReadOnly()) throw ReadOnlyError(std::string(name) + " is read-only; write to a copy");
  return array;
}

/// Whether the spans of memory from their lowest to their highest elements meet.
bool mayOverlap(const Operand& left, const Operand& right);

/// Whether each index means the same element in both.
bool isSameView(const Operand& left, const Operand& right);

/// `source` is broadcast to `target`, has its type, and does not overlap it.
void copyElements(const Operand& target, const Operand& source);

NDArray copyOf(const Operand& source, char order = 'c');

/// Such as "[2, 3]", for messages.
std::string sizesOf(const Operand& operand);

}  // namespace sd

#endif
