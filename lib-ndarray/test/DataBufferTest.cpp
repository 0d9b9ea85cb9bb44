#include <array/DataBuffer.h>
#include <array/DataBufferRef.h>
#include <gtest/gtest.h>

#include <memory>

#include "Elements.h"

namespace sd {
namespace {

TEST(DataBuffer, WrapsHostAndDeviceMemory) {
  int host[2] = {};
  int device[2] = {};
  DataBuffer buffer(host, device, sizeof(host), INT32);
  EXPECT_EQ(buffer.primaryAsT<int>(), host);
  EXPECT_EQ(buffer.specialAsT<int>(), device);
  EXPECT_EQ(buffer.getLenInBytes(), sizeof(host));
  EXPECT_EQ(buffer.getDataType(), INT32);
  EXPECT_EQ(DataBuffer(host, sizeof(host), INT32).special(), nullptr);
}

TEST(DataBuffer, AllocatesZeros) {
  DataBuffer buffer(3 * sizeof(int), INT32);
  EXPECT_EQ(Ints(buffer.primaryAsT<int>(), buffer.primaryAsT<int>() + 3), (Ints{0, 0, 0}));
}

TEST(DataBuffer, ClosingTwiceIsHarmlessAndLeavesViewsWithoutData) {
  NDArray whole = positions({4});
  const NDArray view = whole.slice(0, 1, 3);
  whole.dataBuffer()->close();
  whole.dataBuffer()->close();
  EXPECT_EQ(view.buffer(), nullptr);
  EXPECT_EQ(view.getDataBuffer()->getLenInBytes(), 0U);
}

TEST(DataBufferRef, APlainPointerSharesLibraryStorage) {
  auto whole = std::make_unique<NDArray>(positions({4}));
  const LongType tail[] = {1, 2, 1, ARRAY_INT, 1, 'c'};
  const NDArray view(whole->dataBuffer(), tail, LaunchContext::defaultContext(), 2);
  whole.reset();
  EXPECT_EQ(elementsOf(view), (Ints{2, 3}));
}

TEST(DataBufferRef, NeverDeletesACallersBuffer) {
  int values[] = {7};
  DataBuffer buffer(values, sizeof(values), INT32);
  {
    const DataBufferRef first(&buffer);
    DataBufferRef second;
    second = first;
    EXPECT_EQ(second.get(), &buffer);
  }
  EXPECT_EQ(buffer.primary(), values);
}

}  // namespace
}  // namespace sd
