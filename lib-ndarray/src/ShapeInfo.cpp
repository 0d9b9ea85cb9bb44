#include <array/Errors.h>
#include <array/ShapeInfo.h>

#include <algorithm>

namespace sd {
namespace {

void checkRank(LongType rank) {
  if (rank < 0 || rank > SD_MAX_RANK) throw ShapeError("the rank is outside 0..SD_MAX_RANK");
}

// Sizes of 0 are passed over, so that the strides of an empty shape cannot overflow either.
void checkSizes(LongType rank, const LongType* sizes) {
  checkRank(rank);
  LongType product = 1;
  for (LongType axis = 0; axis < rank; ++axis) {
    if (sizes[axis] < 0) throw ShapeError("a size is negative");
    if (sizes[axis] != 0 && __builtin_mul_overflow(product, sizes[axis], &product))
      throw ShapeError("the shape has too many elements");
  }
}

bool hasZeroSize(LongType rank, const LongType* sizes) { return std::count(sizes, sizes + rank, 0) != 0; }

std::array<LongType, SD_MAX_RANK> denseStrides(char order, LongType rank, const LongType* sizes) {
  checkSizes(rank, sizes);
  std::array<LongType, SD_MAX_RANK> strides{};
  LongType stride = 1;
  for (LongType i = 0; i < rank; ++i) {
    const LongType axis = order == 'f' ? i : rank - 1 - i;
    strides[axis] = stride;
    stride *= std::max<LongType>(sizes[axis], 1);
  }
  return strides;
}

}  // namespace

ShapeInfo::ShapeInfo(const LongType* shapeInfo) {
  if (shapeInfo == nullptr) throw ShapeError("the shape is null");
  checkSizes(shape::rank(shapeInfo), shape::shapeOf(shapeInfo));
  const char order = shape::order(shapeInfo);
  if (order != 'c' && order != 'f') throw ShapeError("the order is neither 'c' nor 'f'");
  if (shape::isEmpty(shapeInfo) && shape::rank(shapeInfo) > 0 &&
      !hasZeroSize(shape::rank(shapeInfo), shape::shapeOf(shapeInfo)))
    throw ShapeError("the shape is flagged empty, but none of its sizes is 0");

  _dataType = ArrayOptions::dataType(shapeInfo);
  _length = shape::length(shapeInfo);
  const LongType* end = shapeInfo + shape::shapeInfoLength(shapeInfo);
  if (shape::rank(shapeInfo) <= kLargestInlineRank)
    std::copy(shapeInfo, end, _small.begin());
  else
    _large.assign(shapeInfo, end);
}

ShapeInfo ShapeInfo::strided(DataType dataType, char order, LongType rank, const LongType* sizes,
                             const LongType* strides) {
  const auto gapless = denseStrides(order, rank, sizes);
  const bool isDense = std::equal(strides, strides + rank, gapless.begin());

  std::array<LongType, shape::shapeInfoLength(SD_MAX_RANK)> info{};
  info[0] = rank;
  std::copy_n(strides, rank, std::copy_n(sizes, rank, &info[1]));
  LongType* tail = &info[shape::shapeInfoLength(rank) - 3];
  tail[0] = ArrayOptions::flagForDataType(dataType) | (hasZeroSize(rank, sizes) ? ARRAY_EMPTY : 0);
  tail[1] = isDense ? 1 : 0;
  tail[2] = static_cast<unsigned char>(order);
  return ShapeInfo(info.data());
}

ShapeInfo ShapeInfo::dense(DataType dataType, char order, LongType rank, const LongType* sizes) {
  return strided(dataType, order, rank, sizes, denseStrides(order, rank, sizes).data());
}

}  // namespace sd
