// An array: storage, a shape, and the one offset that says where in the storage it starts.
#ifndef NDARRAY_ARRAY_NDARRAY_H
#define NDARRAY_ARRAY_NDARRAY_H

#include <array/ArrayOptions.h>
#include <array/DataBuffer.h>
#include <array/DataBufferRef.h>
#include <array/DataTypeUtils.h>
#include <array/LongSpan.h>
#include <array/ShapeInfo.h>
#include <execution/LaunchContext.h>
#include <helpers/shape.h>

#include <initializer_list>

namespace sd {

/// Every NDArray is a view: a copy shares the elements, and dup() copies them. Up to rank 4, making a view allocates
/// nothing.
class NDArray {
 public:
  /// A view of `buffer` that starts `offset` elements in. The shape is copied, and its data type decides how the bytes
  /// are read. Throws std::out_of_range if an element would lie outside a buffer of known length, and
  /// std::invalid_argument for a malformed shape, or a null buffer with a shape that is not empty.
  NDArray(DataBuffer* buffer, const LongType* shapeInfo, LaunchContext* context = LaunchContext::defaultContext(),
          LongType offset = 0);

  /// An array with zeroed storage of its own and no offset. An empty one has no storage.
  NDArray(char order, const std::vector<LongType>& shape, DataType dataType,
          LaunchContext* context = LaunchContext::defaultContext());

  /// The first element on the host: the offset is already added. Null without storage.
  void* buffer() { return addOffset(hostBase()); }
  const void* buffer() const { return addOffset(hostBase()); }
  template <typename T>
  T* bufferAsT() {
    return static_cast<T*>(buffer());
  }
  template <typename T>
  const T* bufferAsT() const {
    return static_cast<const T*>(buffer());
  }

  /// The first element on the device, offset added; null without device memory. As in libnd4j the array must have
  /// storage: this throws std::logic_error if it has none.
  void* specialBuffer() { return addOffset(deviceBase()); }
  const void* specialBuffer() const { return addOffset(deviceBase()); }

  /// The storage, which knows nothing of the offset. May be null if the array is empty.
  DataBuffer* dataBuffer() { return _buffer.get(); }
  DataBuffer* getDataBuffer() const { return _buffer.get(); }

  /// Elements between the start of the storage and the first element.
  LongType offset() const { return _offset; }

  /// Points into this object, so it does not outlive a move or an assignment.
  const LongType* shapeInfo() const { return _shape.data(); }
  /// No device keeps a copy of the shape, so this is the host's.
  const LongType* specialShapeInfo() const { return shapeInfo(); }

  int rankOf() const { return static_cast<int>(shape::rank(shapeInfo())); }
  LongType lengthOf() const { return _shape.length(); }
  bool isEmpty() const { return lengthOf() == 0; }
  bool isReadOnly() const { return _buffer.get() != nullptr && _buffer.get()->isReadOnly(); }
  char ordering() const { return shape::order(shapeInfo()); }
  DataType dataType() const { return _shape.dataType(); }
  /// Bytes in one element.
  size_t sizeOfT() const { return DataTypeUtils::sizeOfElement(dataType()); }
  LaunchContext* getContext() const { return _context; }

  /// Here and below, a negative axis counts from the last, and one that does not exist throws std::out_of_range.
  LongType sizeAt(LongType axis) const { return shape::sizeAt(shapeInfo(), resolveAxis(axis)); }
  LongType strideAt(LongType axis) const { return shape::strideAt(shapeInfo(), resolveAxis(axis)); }

  /// The view of indices begin, begin + step, ... along `axis`, stopping before `end`. Bounds do not wrap around: with
  /// a negative step, an `end` of -1 takes in index 0. Throws std::out_of_range for bounds that are outside the axis
  /// or run against the step, and std::invalid_argument for a step of 0.
  NDArray slice(LongType axis, LongType begin, LongType end, LongType step = 1) const;

  /// The view whose axis i is this array's axes[i]. Throws std::invalid_argument unless each is named once.
  NDArray permute(const LongType* axes, size_t count) const;
  NDArray permute(std::initializer_list<LongType> axes) const { return permute(axes.begin(), axes.size()); }

  /// The view with its axes in reverse order.
  NDArray transpose() const;

  /// The view at one index along `axis`, without that axis. Throws std::out_of_range for an index outside it.
  NDArray index(LongType axis, LongType at) const;

  /// The same elements, read and laid out in `order`, with other sizes. One size may be -1, for what is left. Throws
  /// ShapeError if the count differs, or if no strides can say it; dup() then gives an array that can be reshaped.
  NDArray reshape(LongSpan sizes, char order = 'c') const;

  /// The view that repeats each axis of size 1, and any missing leading axis, up to `sizes`. Throws ShapeError if
  /// another size differs.
  NDArray broadcastTo(LongSpan sizes) const;

  /// How many sub-tensors span `axes`: one for each index along the other axes.
  LongType tensorsAlongDimension(LongSpan axes) const;
  /// One of those, counted with the last of the other axes running fastest. Its axes keep their order.
  NDArray tensorAlongDimension(LongType number, LongSpan axes) const;

  /// Whether the elements fill a run of storage without gaps, in order 'c' or 'f'.
  bool isContiguous(char order = 'c') const;

  /// The same elements in dense storage of their own, with no offset.
  NDArray dup() const;
  NDArray dup(char order) const;

  /// Becomes a dense array of these sizes, in its own order and type, whose values are unspecified. Keeps its storage
  /// if that is large enough and writable, and no other array shares it.
  void reset(LongSpan sizes);

  /// The bytes of storage that a new array would take, without the text of any strings. Allocates nothing.
  static size_t estimateBytes(LongSpan sizes, DataType dataType);

 private:
  NDArray(DataBufferRef buffer, ShapeInfo shape, LaunchContext* context, LongType offset);

  void checkBounds() const;
  LongType resolveAxis(LongType axis) const;
  NDArray viewWith(LongType rank, const LongType* sizes, const LongType* strides, LongType offset) const;

  void* hostBase() const { return _buffer.get() == nullptr ? nullptr : _buffer.get()->primary(); }
  void* deviceBase() const;
  void* addOffset(void* base) const {
    const size_t bytes = static_cast<size_t>(_offset) * sizeOfT();
    return base == nullptr ? nullptr : static_cast<char*>(base) + static_cast<LongType>(bytes);
  }

  ShapeInfo _shape;
  DataBufferRef _buffer;
  LaunchContext* _context;
  LongType _offset = 0;
};

}  // namespace sd

#endif
