#include <array/dense.h>
#include <gtest/gtest.h>

#include <ndarray/operations.hpp>

#include "Elements.h"

namespace sd {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

template <typename T>
class EachInteger : public testing::Test {};
using Integers = testing::Types<int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t>;
TYPED_TEST_SUITE(EachInteger, Integers, );

TYPED_TEST(EachInteger, HoldsItsExtremesAndNothingBeyond) {
  using Limits = std::numeric_limits<TypeParam>;
  NDArray array = NDArrayFactory::create<TypeParam>('c', {2});
  dense::set(array, {0}, Limits::min());
  dense::set(array, {1}, Limits::max());
  EXPECT_THROW(dense::increment(array, {0}, -1), std::out_of_range);
  EXPECT_THROW(dense::increment(array, {1}, 1), std::out_of_range);
  EXPECT_THROW(dense::fill(array, std::ldexp(1.0, Limits::digits)), std::out_of_range);
  EXPECT_THROW(dense::fill(array, 0.5), std::out_of_range);
  EXPECT_THROW(dense::fill(array, kNan), std::out_of_range);
  EXPECT_THROW(dense::fill(array, "1"), TypeError);
  EXPECT_EQ(dense::get(array, {0}).template as<TypeParam>(), Limits::min());
  EXPECT_EQ(dense::get(array, {1}).template as<TypeParam>(), Limits::max());

  NDArray less = array.dup();
  dense::increment(less, {1}, -1);
  EXPECT_FALSE(dense::equalWithin(array, less, 0.5));
  EXPECT_TRUE(dense::equalWithin(array, less, 1));
  ops::addScalar(array, array, 1);
  EXPECT_EQ(dense::get(array, {1}).template as<TypeParam>(), Limits::min());
}

TYPED_TEST(EachInteger, AScalarOperandIsNotRounded) {
  constexpr TypeParam kLargest = std::numeric_limits<TypeParam>::max();
  NDArray array = NDArrayFactory::create<TypeParam>('c', {1});
  ops::addScalar(array, array, kLargest - 1);
  EXPECT_EQ(dense::get(array, {0}).template as<TypeParam>(), kLargest - 1);
}

TEST(Dense, ResetLeavesReadOnlyStorageAlone) {
  NDArray array = NDArrayFactory::create<float>('c', {2}, {1, 2});
  array.dataBuffer()->makeReadOnly();
  EXPECT_THROW(dense::fill(array, 3), ReadOnlyError);
  dense::reset(array, {2}, 3);
  EXPECT_EQ(dense::toString(array), "[3, 3]");
}

TEST(Dense, StringsAreElementsLikeAnyOther) {
  const std::string longText(100, 'x');
  NDArray words = NDArrayFactory::create<std::string>('c', {2, 2}, {"a", "", longText, "say \"b\""});
  const NDArray copy = words.transpose().dup();
  dense::copyRange(words, 1, words, {0, 3});
  dense::fillRow(words, 0, "z");
  EXPECT_EQ(dense::toString(words), "[[\"z\", \"z\"],\n [\"\", \"" + longText + "\"]]");
  EXPECT_EQ(dense::toString(copy.index(0, 1)), R"(["", "say \"b\""])");
  EXPECT_EQ(dense::countNonZeroInRow(words, 1), 1);
  EXPECT_TRUE(dense::contains(copy, longText));
  EXPECT_FALSE(dense::contains(copy, 0));
  EXPECT_THROW(dense::kahanSum(copy), TypeError);
  EXPECT_THROW(NDArray(words.dataBuffer(), positions({2}).shapeInfo()), TypeError);
}

TEST(Dense, BoolsAreZeroOrOne) {
  NDArray flags = NDArrayFactory::create<bool>('c', {3}, {true, false, false});
  dense::set(flags, {2}, 1);
  EXPECT_THROW(dense::set(flags, {1}, 2), std::out_of_range);
  EXPECT_THROW(dense::increment(flags, {1}, 1), TypeError);
  EXPECT_EQ(dense::toString(flags), "[true, false, true]");
}

TEST(Dense, NanAndInfinityMatchThemselves) {
  const NDArray odd = NDArrayFactory::create<double>('c', {3}, {kNan, kInfinity, -0.0});
  EXPECT_TRUE(dense::contains(odd, kNan));
  EXPECT_FALSE(dense::contains(odd.slice(0, 1, 3), kNan));
  EXPECT_TRUE(dense::equalWithin(odd, odd.dup(), 0));
  EXPECT_FALSE(dense::equalWithin(odd, NDArrayFactory::create<double>('c', {3}, {0, kInfinity, 0}), 1e300));
  EXPECT_EQ(dense::countNonZero(odd), 2);
  EXPECT_EQ(dense::kahanSum(odd.slice(0, 1, 3)), kInfinity);
  EXPECT_TRUE(dense::contains(NDArrayFactory::create<float>('c', {1}, {0.1F}), 0.1));
}

TEST(Dense, KahanSumKeepsWhatRoundingLoses) {
  EXPECT_EQ(dense::kahanSum(NDArrayFactory::create<double>('c', {4}, {1, 1e100, 1, -1e100})), 2);
}

TEST(Dense, RefusesWhatIsOutside) {
  NDArray matrix = positions({2, 3});
  EXPECT_THROW(dense::get(matrix, {0, 3}), std::out_of_range);
  EXPECT_THROW(dense::get(matrix, {-1, 0}), std::out_of_range);
  EXPECT_THROW(dense::get(matrix, {0}), ShapeError);
  EXPECT_THROW(dense::fillRow(matrix, 2, 0), std::out_of_range);
  EXPECT_THROW(dense::fill(matrix, {4, 7}, 0), std::out_of_range);
  EXPECT_THROW(dense::copyRange(matrix, 4, matrix, {0, 3}), std::out_of_range);
  EXPECT_EQ(elementsOf(matrix), elementsOf(positions({6})));
}

TEST(Dense, ResetReusesStorageThatNothingShares) {
  NDArray array = positions({3, 4}).slice(0, 1, 3);
  const DataBuffer* storage = array.dataBuffer();
  array.reset({2, 5});
  EXPECT_EQ(array.dataBuffer(), storage);
  EXPECT_EQ(array.offset(), 0);

  const NDArray view = array.index(0, 0);
  dense::reset(array, {3}, 7);
  EXPECT_EQ(elementsOf(array), (Ints{7, 7, 7}));
  EXPECT_EQ(elementsOf(view), (Ints{0, 1, 2, 3, 4}));
  EXPECT_THROW(dense::reset(array, {9}, "text"), TypeError);
  dense::reset(array, {2, 2}, 1);
  EXPECT_EQ(elementsOf(array), Ints(4, 1));
}

TEST(Dense, EstimatesMemoryWithoutOverflow) {
  EXPECT_EQ(NDArray::estimateBytes({1LL << 20, 1LL << 20}, DOUBLE), 1ULL << 43);
  EXPECT_EQ(NDArray::estimateBytes({5, 0}, DOUBLE), 0U);
  EXPECT_THROW(NDArray::estimateBytes({1LL << 31, 1LL << 31}, DOUBLE), ShapeError);
}

TEST(Dense, PrintsShortNumbersAndTheEndsOfLongAxes) {
  EXPECT_EQ(dense::toString(NDArrayFactory::create<float>('c', {}, {0.1F})), "0.1");
  EXPECT_EQ(dense::toString(NDArrayFactory::create<int8_t>('c', {1}, {65})), "[65]");
  EXPECT_EQ(dense::toString(positions({2, 0})), "[]");
  EXPECT_EQ(dense::toString(positions({2, 600})),
            "[[0, 1, 2, ..., 597, 598, 599],\n [600, 601, 602, ..., 1197, 1198, 1199]]");
}

TEST(Views, ReshapeAndBroadcastRefuseWhatOnlyACopyCouldBe) {
  const NDArray matrix = positions({2, 3});
  EXPECT_THROW(matrix.transpose().reshape({6}), ShapeError);
  EXPECT_EQ(elementsOf(matrix.transpose().reshape({-1}, 'f')), elementsOf(matrix));
  EXPECT_THROW(matrix.reshape({4, -1}), ShapeError);
  EXPECT_THROW(matrix.reshape({-1, -1}), ShapeError);
  EXPECT_THROW(matrix.broadcastTo({4, 3}), ShapeError);
  NDArray repeated = matrix.slice(1, 2, 3).broadcastTo({2, 2, 2});
  EXPECT_EQ(elementsOf(repeated), (Ints{2, 2, 5, 5, 2, 2, 5, 5}));
  EXPECT_THROW(ops::negate(repeated, repeated), ShapeError);
}

}  // namespace
}  // namespace sd
