#include <array/Errors.h>
#include <array/NDArray.h>

#include <stdexcept>
#include <utility>

#include "Operand.h"

namespace sd {
namespace {

size_t bytesFor(const ShapeInfo& shape) {
  LongType bytes = 0;
  if (__builtin_mul_overflow(shape.length(), DataTypeUtils::sizeOf(shape.dataType()), &bytes))
    throw ShapeError("the shape has too many elements");
  return bytes;
}

DataBufferRef storageFor(const ShapeInfo& shape) {
  return shape.length() == 0 ? DataBufferRef() : DataBufferRef::allocate(bytesFor(shape), shape.dataType());
}

}  // namespace

NDArray::NDArray(DataBufferRef buffer, ShapeInfo shape, LaunchContext* context, LongType offset)
    : _shape(std::move(shape)), _buffer(std::move(buffer)), _context(context), _offset(offset) {
  checkBounds();
}

NDArray::NDArray(DataBuffer* buffer, const LongType* shapeInfo, LaunchContext* context, LongType offset)
    : NDArray(DataBufferRef(buffer), ShapeInfo(shapeInfo), context, offset) {}

NDArray::NDArray(char order, const std::vector<LongType>& shape, DataType dataType, LaunchContext* context)
    : _shape(ShapeInfo::dense(dataType, order, static_cast<LongType>(shape.size()), shape.data())),
      _buffer(storageFor(_shape)),
      _context(context) {}

void NDArray::checkBounds() const {
  const bool isBounded = _buffer.get() == nullptr || _buffer.get()->getLenInBytes() != DataBuffer::unknownLength();
  if (isBounded && _offset < 0) throw std::out_of_range("the offset is negative");
  if (_buffer.get() == nullptr) {
    if (!isEmpty()) throw ShapeError("the buffer is null, but the shape is not empty");
    return;
  }

  if ((dataType() == UTF8) != (_buffer.get()->getDataType() == UTF8))
    throw TypeError("strings cannot be read as numbers, nor numbers as strings");
  if (!isBounded) return;
  const size_t capacity = _buffer.get()->getLenInBytes() / sizeOfT();
  if (static_cast<uint64_t>(_offset) > capacity) throw std::out_of_range("the offset is past the end of the buffer");
  if (isEmpty()) return;

  LongType lowest = _offset;
  LongType highest = _offset;
  bool overflowed = false;
  for (LongType axis = 0; axis < rankOf(); ++axis) {
    LongType reach = 0;
    overflowed |= __builtin_mul_overflow(sizeAt(axis) - 1, strideAt(axis), &reach);
    LongType& bound = reach < 0 ? lowest : highest;
    overflowed |= __builtin_add_overflow(bound, reach, &bound);
  }
  if (overflowed || lowest < 0 || static_cast<uint64_t>(highest) >= capacity)
    throw std::out_of_range("the view reaches outside its buffer");
}

LongType NDArray::resolveAxis(LongType axis) const {
  if (axis < -rankOf() || axis >= rankOf()) throw std::out_of_range("the array has no such axis");
  return axis < 0 ? axis + rankOf() : axis;
}

void* NDArray::deviceBase() const {
  if (_buffer.get() == nullptr) throw std::logic_error("specialBuffer() needs an array with storage");
  return _buffer.get()->special();
}

bool NDArray::isContiguous(char order) const {
  if (order != 'c' && order != 'f') throw ShapeError("the order is neither 'c' nor 'f'");
  LongType expected = 1;
  for (LongType i = 0; i < rankOf() && !isEmpty(); ++i) {
    const LongType axis = order == 'f' ? i : rankOf() - 1 - i;
    if (sizeAt(axis) > 1 && strideAt(axis) != expected) return false;
    expected *= sizeAt(axis);
  }
  return true;
}

NDArray NDArray::dup() const { return isEmpty() ? NDArray(DataBufferRef(), _shape, _context, 0) : dup(ordering()); }

NDArray NDArray::dup(char order) const {
  if (isEmpty() && rankOf() == 0) return dup();
  NDArray copy = copyOf(operandOf(*this), order);
  copy._context = _context;
  return copy;
}

void NDArray::reset(LongSpan sizes) {
  ShapeInfo dense = ShapeInfo::dense(dataType(), ordering(), sizes.size(), sizes.begin());
  if (!_buffer.isSoleOwner() || isReadOnly() || _buffer.get()->getLenInBytes() < bytesFor(dense))
    _buffer = storageFor(dense);
  _shape = std::move(dense);
  _offset = 0;
}

size_t NDArray::estimateBytes(LongSpan sizes, DataType dataType) {
  return bytesFor(ShapeInfo::dense(dataType, 'c', sizes.size(), sizes.begin()));
}

}  // namespace sd
