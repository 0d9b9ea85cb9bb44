#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "Elements.h"

namespace {
size_t allocations = 0;
size_t deallocations = 0;
}  // namespace

// These replace the global operators for the whole test program. Inlined, they would make g++ see free() on a pointer
// from new.
[[gnu::noinline]] void* operator new(size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes == 0 ? 1 : bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  ++deallocations;
  std::free(memory);
}
void operator delete(void* memory, size_t /*bytes*/) noexcept { operator delete(memory); }

namespace sd {
namespace {

TEST(Allocation, NoneForViewsUpToRankFour) {
  NDArray whole = positions({2, 3, 4, 5});
  const size_t before = allocations;
  const NDArray view = whole.slice(3, 1, 5, 2).permute({3, 2, 1, 0});
  DataBuffer borrowed(whole.buffer(), 120 * sizeof(int), INT32);
  const NDArray wrapped(&borrowed, view.shapeInfo(), LaunchContext::defaultContext(), view.offset());
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(elementsOf(wrapped), elementsOf(view));
}

TEST(Allocation, NoneForAnyOtherKindOfView) {
  const NDArray whole = positions({2, 3, 4, 5});
  const size_t before = allocations;
  const NDArray view =
      whole.reshape({6, -1, 5}).index(0, 4).tensorAlongDimension(2, {0}).broadcastTo({1, 1, 2, 4}).transpose();
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(elementsOf(view), (Ints{82, 82, 87, 87, 92, 92, 97, 97}));
}

TEST(Allocation, AHigherRankMovesTheShapeToTheHeap) {
  const NDArray whole = positions({1, 1, 1, 1, 3});
  const size_t before = allocations;
  const NDArray view = whole.slice(4, 1, 3);
  EXPECT_EQ(allocations, before + 1);
  EXPECT_EQ(elementsOf(view), (Ints{1, 2}));
}

TEST(Allocation, TheLastViewDeletesTheStorage) {
  NDArray whole = positions({4});
  NDArray view = whole.slice(0, 1, 3);
  const NDArray nothing = NDArrayFactory::empty<int>();
  const size_t before = deallocations;
  whole = nothing;
  EXPECT_EQ(deallocations, before);
  view = nothing;
  EXPECT_EQ(deallocations, before + 1);
}

}  // namespace
}  // namespace sd
