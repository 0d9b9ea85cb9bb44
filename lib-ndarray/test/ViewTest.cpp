#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>

#include "Elements.h"

namespace sd {
namespace {

Ints counted(int begin, int end, int step) {
  Ints indices;
  for (int i = begin; step > 0 ? i < end : i > end; i += step) indices.push_back(i);
  return indices;
}

TEST(Slice, AgreesWithALoopForEveryRange) {
  const NDArray whole = positions({6});
  for (int low = 0; low <= 6; ++low)
    for (int high = low; high <= 6; ++high)
      for (int step = 1; step <= 7; ++step) {
        EXPECT_EQ(elementsOf(whole.slice(0, low, high, step)), counted(low, high, step));
        EXPECT_EQ(elementsOf(whole.slice(0, high - 1, low - 1, -step)), counted(high - 1, low - 1, -step));
      }
}

TEST(Slice, OffsetsAddUp) {
  const NDArray whole = positions({3, 4});
  const NDArray corner = whole.slice(0, 1, 3).slice(-1, 1, 4, 2);
  EXPECT_EQ(corner.offset(), 5);
  EXPECT_EQ(corner.getDataBuffer(), whole.getDataBuffer());
  EXPECT_EQ(elementsOf(corner), (Ints{5, 7, 9, 11}));
}

TEST(Slice, ClaimsAnElementWiseStrideOnlyWhenDense) {
  const NDArray whole = positions({3, 4});
  EXPECT_EQ(shape::elementWiseStride(whole.slice(0, 1, 3).shapeInfo()), 1);
  EXPECT_EQ(shape::elementWiseStride(whole.slice(1, 1, 3).shapeInfo()), 0);
}

TEST(Slice, AHugeStepTakesOneElement) {
  const NDArray whole = positions({3, 2});
  EXPECT_EQ(elementsOf(whole.slice(0, 1, 3, std::numeric_limits<LongType>::max())), (Ints{2, 3}));
  EXPECT_EQ(elementsOf(whole.slice(0, 1, -1, std::numeric_limits<LongType>::min())), (Ints{2, 3}));
}

TEST(Slice, OfAnEmptyArrayIsEmpty) {
  const NDArray view = NDArrayFactory::create<int>('c', {0, 4}).slice(1, 1, 3);
  EXPECT_TRUE(view.isEmpty());
  EXPECT_EQ(view.sizeAt(1), 2);
}

TEST(Slice, RejectsBadBounds) {
  const NDArray whole = positions({4});
  EXPECT_THROW(whole.slice(1, 0, 1), std::out_of_range);
  EXPECT_THROW(whole.slice(0, -1, 2), std::out_of_range);
  EXPECT_THROW(whole.slice(0, 0, 5), std::out_of_range);
  EXPECT_THROW(whole.slice(0, 3, 1), std::out_of_range);
  EXPECT_THROW(whole.slice(0, 4, 0, -1), std::out_of_range);
  EXPECT_THROW(whole.slice(0, 0, 4, 0), std::invalid_argument);
}

TEST(Permute, KeepsTheOffset) {
  const NDArray transposed = positions({3, 3}).slice(0, 1, 3).permute({-1, 0});
  EXPECT_EQ(transposed.offset(), 3);
  EXPECT_EQ(transposed.sizeAt(0), 3);
  EXPECT_EQ(elementsOf(transposed), (Ints{3, 6, 4, 7, 5, 8}));
}

TEST(Permute, NeedsEachAxisOnce) {
  const NDArray whole = positions({2, 2});
  EXPECT_THROW(whole.permute({0}), std::invalid_argument);
  EXPECT_THROW(whole.permute({1, -1}), std::invalid_argument);
  EXPECT_THROW(whole.permute({0, 2}), std::out_of_range);
}

}  // namespace
}  // namespace sd
