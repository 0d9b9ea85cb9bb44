// Valid shape information as a value. Up to rank 4 it needs no heap.
#ifndef NDARRAY_ARRAY_SHAPEINFO_H
#define NDARRAY_ARRAY_SHAPEINFO_H

#include <array/DataType.h>
#include <helpers/shape.h>

#include <array>
#include <vector>

namespace sd {

/// Making one throws std::invalid_argument for a rank outside 0..SD_MAX_RANK, a negative size, an order other than
/// 'c' and 'f', an unknown type, or more elements than a LongType counts.
class ShapeInfo {
 public:
  /// Copies shape information in the layout of <helpers/shape.h>.
  explicit ShapeInfo(const LongType* shapeInfo);

  /// `sizes` and `strides` have `rank` entries. Strides count elements.
  static ShapeInfo strided(DataType dataType, char order, LongType rank, const LongType* sizes,
                           const LongType* strides);

  /// The layout without gaps in the given order.
  static ShapeInfo dense(DataType dataType, char order, LongType rank, const LongType* sizes);

  const LongType* data() const { return _large.empty() ? _small.data() : _large.data(); }
  DataType dataType() const { return _dataType; }
  LongType length() const { return _length; }

 private:
  static constexpr LongType kLargestInlineRank = 4;

  std::array<LongType, shape::shapeInfoLength(kLargestInlineRank)> _small{};
  std::vector<LongType> _large;
  DataType _dataType;
  LongType _length;
};

}  // namespace sd

#endif
