#include "checkers/analysis/facts/Facts.h"

#include <gtest/gtest.h>

namespace ndmigrate {
namespace {

// A member of a class template may override in one unit's instantiation, and in no other.
TEST(Merging, KeepsWhatOnlyOneUnitShowsToBeVirtual) {
  for (const bool IsFirst : {true, false}) {
    Facts One, Other;
    One.Functions["f"].IsVirtual = IsFirst;
    Other.Functions["f"].IsVirtual = !IsFirst;
    merge(One, Other);
    EXPECT_TRUE(One.Functions.at("f").IsVirtual);
  }
}

} // namespace
} // namespace ndmigrate
