#include <array/NDArray.h>

#include <cstring>
#include <stdexcept>
#include <utility>

namespace sd {
namespace {

DataBufferRef storageFor(const ShapeInfo& shape) {
  if (shape.length() == 0) return {};
  size_t bytes = 0;
  if (__builtin_mul_overflow(shape.length(), DataTypeUtils::sizeOf(shape.dataType()), &bytes))
    throw std::invalid_argument("the shape has too many elements");
  return DataBufferRef::allocate(bytes, shape.dataType());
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
  if (_offset < 0) throw std::out_of_range("the offset is negative");
  if (_buffer.get() == nullptr) {
    if (!isEmpty()) throw std::invalid_argument("the buffer is null, but the shape is not empty");
    return;
  }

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

NDArray NDArray::dup() const {
  if (isEmpty()) return {DataBufferRef(), _shape, _context, 0};
  const char* source = bufferAsT<char>();
  if (source == nullptr) throw std::logic_error("dup() needs an array with host memory");

  ShapeInfo dense = ShapeInfo::dense(dataType(), ordering(), rankOf(), shape::shapeOf(shapeInfo()));
  DataBufferRef storage = storageFor(dense);
  NDArray copy(std::move(storage), std::move(dense), _context, 0);

  const auto width = static_cast<LongType>(sizeOfT());
  char* target = copy.bufferAsT<char>();
  for (LongType i = 0; i < lengthOf(); ++i)
    std::memcpy(target + width * shape::getIndexOffset(i, copy.shapeInfo()),
                source + width * shape::getIndexOffset(i, shapeInfo()), sizeOfT());
  return copy;
}

}  // namespace sd
