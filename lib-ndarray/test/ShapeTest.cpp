#include <array/DataTypeUtils.h>
#include <array/ShapeInfo.h>
#include <gtest/gtest.h>

#include <stdexcept>

#include "Elements.h"

namespace sd {
namespace {

Longs wordsOf(const NDArray& array) {
  return {array.shapeInfo(), array.shapeInfo() + shape::shapeInfoLength(array.shapeInfo())};
}

void make(const Longs& words) { static_cast<void>(ShapeInfo(words.data())); }

template <typename T>
void expectType(DataType expected) {
  const NDArray array = NDArrayFactory::create<T>('c', {1}, {1});
  EXPECT_EQ(ArrayOptions::dataType(array.shapeInfo()), expected);
  EXPECT_EQ(DataTypeUtils::sizeOf(array.shapeInfo()), sizeof(T));
  EXPECT_EQ(*array.bufferAsT<T>(), T(1));
}

TEST(Shape, HasLibnd4jsLayout) {
  EXPECT_EQ(wordsOf(NDArrayFactory::create<float>('c', {2, 3})), (Longs{2, 2, 3, 3, 1, 8192, 1, 99}));
  EXPECT_EQ(wordsOf(NDArrayFactory::create<double>('f', {2, 3})), (Longs{2, 2, 3, 1, 2, 16384, 1, 102}));
  EXPECT_EQ(wordsOf(NDArrayFactory::create<float>('c', {})), (Longs{0, 0, 0, 8192, 1, 99}));
  EXPECT_EQ(wordsOf(NDArrayFactory::empty<float>()), (Longs{1, 0, 1, 8200, 1, 99}));
}

TEST(Shape, EncodesEveryType) {
  expectType<bool>(BOOL);
  expectType<float>(FLOAT32);
  expectType<double>(DOUBLE);
  expectType<int8_t>(INT8);
  expectType<int16_t>(INT16);
  expectType<int32_t>(INT32);
  expectType<int64_t>(INT64);
  expectType<LongType>(INT64);
  expectType<uint8_t>(UINT8);
  expectType<uint16_t>(UINT16);
  expectType<uint32_t>(UINT32);
  expectType<uint64_t>(UINT64);
}

TEST(Shape, AScalarHasOneElementUnlessFlaggedEmpty) {
  const LongType scalar[] = {0, 0, 0, ARRAY_INT, 1, 'c'};
  const LongType empty[] = {0, 0, 0, ARRAY_INT | ARRAY_EMPTY, 1, 'c'};
  EXPECT_EQ(shape::length(scalar), 1);
  EXPECT_EQ(shape::getIndexOffset(0, scalar), 0);
  EXPECT_EQ(shape::length(empty), 0);
}

TEST(Shape, IndicesRunAlongTheLastAxisInEitherOrder) {
  EXPECT_EQ(elementsOf(positions({2, 3}, 'c')), (Ints{0, 1, 2, 3, 4, 5}));
  EXPECT_EQ(elementsOf(positions({2, 3}, 'f')), (Ints{0, 2, 4, 1, 3, 5}));
}

TEST(Shape, RejectsMalformedInformation) {
  EXPECT_THROW(static_cast<void>(ShapeInfo(nullptr)), std::invalid_argument);
  EXPECT_THROW(make({-1}), std::invalid_argument);
  EXPECT_THROW(make({SD_MAX_RANK + 1}), std::invalid_argument);
  EXPECT_THROW(make({1, -2, 1, ARRAY_INT, 1, 'c'}), std::invalid_argument);
  EXPECT_THROW(make({1, 2, 1, ARRAY_INT, 1, 'k'}), std::invalid_argument);
  EXPECT_THROW(make({1, 2, 1, 0, 1, 'c'}), std::invalid_argument);
  EXPECT_THROW(make({1, 2, 1, ARRAY_INT | ARRAY_FLOAT, 1, 'c'}), std::invalid_argument);
  EXPECT_THROW(make({1, 2, 1, ARRAY_INT | ARRAY_EMPTY, 1, 'c'}), std::invalid_argument);
  EXPECT_THROW(make({2, 1LL << 32, 1LL << 32, 0, 0, ARRAY_INT, 0, 'c'}), std::invalid_argument);
}

}  // namespace
}  // namespace sd
