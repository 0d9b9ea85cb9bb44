#include <array/dense.h>
#include <gtest/gtest.h>

namespace sd {
namespace {

// Pages that are only read take no memory, so this needs a few megabytes.
TEST(Large, PositionsPastTwoToThe31Work) {
  constexpr LongType kRow = 1 << 20;
  NDArray array('c', {2050, kRow}, UINT8);
  dense::fillRow(array, 2049, 1);
  dense::copyRange(array, (1LL << 31) - 2, array, {array.lengthOf() - 4, array.lengthOf()});
  NDArray backwards = array.reshape({-1}).slice(0, array.lengthOf() - 1, -1, -1);
  dense::increment(backwards, {0}, 8);

  EXPECT_EQ(backwards.offset(), 2050 * kRow - 1);
  EXPECT_EQ(dense::positionOf(array, {2048, 1}), (1LL << 31) + 1);
  EXPECT_EQ(dense::get(array, {2049, kRow - 1}).as<int>(), 9);
  EXPECT_EQ(dense::countNonZeroInRow(array, 2048), 2);
  EXPECT_EQ(dense::countNonZero(backwards), kRow + 4);
}

}  // namespace
}  // namespace sd
