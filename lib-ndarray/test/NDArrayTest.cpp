#include <array/OpaqueNDArray.h>
#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>
#include <type_traits>

#include "Elements.h"

namespace sd {
namespace {

static_assert(std::is_same<OpaqueNDArray, NDArray*>::value, "the handle is a plain pointer");

constexpr LongType kMax = std::numeric_limits<LongType>::max();
constexpr LongType kMin = std::numeric_limits<LongType>::min();

class EightInts : public testing::Test {
 protected:
  NDArray view(const Longs& words, LongType offset) {
    return {&storage, words.data(), LaunchContext::defaultContext(), offset};
  }
  NDArray vector(LongType size, LongType stride, LongType offset) {
    return view({1, size, stride, ARRAY_INT, 0, 'c'}, offset);
  }

  int host[8] = {0, 1, 2, 3, 4, 5, 6, 7};
  int device[8] = {};
  DataBuffer storage{host, device, sizeof(host), INT32};
};

TEST_F(EightInts, TheArrayAddsTheOffsetAndTheStorageDoesNot) {
  NDArray array = vector(3, 2, 1);
  EXPECT_EQ(array.offset(), 1);
  EXPECT_EQ(array.buffer(), host + 1);
  EXPECT_EQ(array.specialBuffer(), device + 1);
  EXPECT_EQ(array.dataBuffer()->primary(), host);
  EXPECT_EQ(array.getDataBuffer()->special(), device);
  EXPECT_EQ(array.specialShapeInfo(), array.shapeInfo());
  EXPECT_EQ(elementsOf(array), (Ints{1, 3, 5}));
}

TEST_F(EightInts, AViewMayTouchEitherEnd) {
  EXPECT_EQ(elementsOf(vector(2, 7, 0)), (Ints{0, 7}));
  EXPECT_EQ(elementsOf(vector(2, -7, 7)), (Ints{7, 0}));
  EXPECT_EQ(elementsOf(vector(3, 0, 7)), (Ints{7, 7, 7}));
  EXPECT_EQ(vector(0, 1, 8).buffer(), host + 8);
}

TEST_F(EightInts, AViewMayNotPassEitherEnd) {
  EXPECT_THROW(vector(2, 7, 1), std::out_of_range);
  EXPECT_THROW(vector(2, -7, 6), std::out_of_range);
  EXPECT_THROW(vector(1, 1, 8), std::out_of_range);
  EXPECT_THROW(vector(1, 1, -1), std::out_of_range);
  EXPECT_THROW(vector(0, 1, 9), std::out_of_range);
}

TEST_F(EightInts, ABufferOfUnknownLengthHasNoEnds) {
  DataBuffer middle(host + 5, DataBuffer::unknownLength(), INT32);
  const Longs backwards{1, 3, -2, ARRAY_INT, 0, 'c'};
  const NDArray array(&middle, backwards.data(), LaunchContext::defaultContext(), -1);
  EXPECT_EQ(elementsOf(array), (Ints{4, 2, 0}));
  EXPECT_EQ(elementsOf(array.slice(0, 1, 3).dup()), (Ints{2, 0}));
}

TEST_F(EightInts, BoundsDoNotWrapAround) {
  EXPECT_THROW(vector(5, 1LL << 62, 0), std::out_of_range);
  EXPECT_THROW(vector(3, kMin, 0), std::out_of_range);
  EXPECT_THROW(vector(1, 1, kMax), std::out_of_range);
  EXPECT_THROW(view({3, 2, 2, 2, kMax, kMax, 2, ARRAY_INT, 0, 'c'}, 0), std::out_of_range);
}

TEST_F(EightInts, TheShapesTypeDecidesTheElementSize) {
  EXPECT_EQ(view({1, 1, 1, ARRAY_DOUBLE, 1, 'c'}, 3).buffer(), host + 6);
  EXPECT_THROW(view({1, 1, 1, ARRAY_DOUBLE, 1, 'c'}, 4), std::out_of_range);
}

TEST(NDArray, OnlyAnEmptyArrayMayLackStorage) {
  const LongType none[] = {1, 0, 1, ARRAY_INT, 1, 'c'};
  const LongType one[] = {1, 1, 1, ARRAY_INT, 1, 'c'};
  NDArray empty(nullptr, none);
  EXPECT_EQ(empty.lengthOf(), 0);
  EXPECT_EQ(empty.dataBuffer(), nullptr);
  EXPECT_EQ(empty.buffer(), nullptr);
  EXPECT_THROW(empty.specialBuffer(), std::logic_error);
  EXPECT_THROW(NDArray(nullptr, one), std::invalid_argument);
}

TEST(NDArray, NullMemoryStaysNullAtAnyOffset) {
  const LongType none[] = {1, 0, 1, ARRAY_INT, 1, 'c'};
  DataBuffer nothing(nullptr, 0, INT32);
  EXPECT_EQ(NDArray(&nothing, none).buffer(), nullptr);
  DataBuffer absent(nullptr, 2 * sizeof(int), INT32);
  const NDArray shifted(&absent, none, LaunchContext::defaultContext(), 2);
  EXPECT_EQ(shifted.buffer(), nullptr);
  EXPECT_EQ(shifted.specialBuffer(), nullptr);
}

TEST(NDArray, ACopySharesElementsAndADupDoesNot) {
  NDArray whole = positions({2, 3}, 'f');
  const NDArray view = whole.slice(1, 2, 0, -1);
  NDArray copy = view;
  const NDArray dup = view.dup();
  *copy.bufferAsT<int>() = -1;
  EXPECT_EQ(elementsOf(view), (Ints{-1, 2, 5, 3}));
  EXPECT_EQ(elementsOf(dup), (Ints{4, 2, 5, 3}));
  EXPECT_EQ(dup.offset(), 0);
  EXPECT_EQ(whole.slice(0, 1, 1).dup().getDataBuffer(), nullptr);
}

TEST(NDArrayFactory, TakesAllValuesOrNone) {
  EXPECT_EQ(elementsOf(NDArrayFactory::create<int>('f', {2, 2}, {1, 2, 3, 4})), (Ints{1, 3, 2, 4}));
  EXPECT_EQ(elementsOf(NDArrayFactory::create<int>('c', {2})), (Ints{0, 0}));
  EXPECT_THROW(NDArrayFactory::create<int>('c', {2}, {1, 2, 3}), std::invalid_argument);
  EXPECT_THROW(NDArrayFactory::create<int>('c', {0}, {1}), std::invalid_argument);
}

TEST(NDArrayFactory, RejectsAShapeWhoseBytesOverflow) {
  EXPECT_THROW(NDArrayFactory::create<double>('c', {1LL << 61}), std::invalid_argument);
}

}  // namespace
}  // namespace sd
