#include "tools/ndmigrate/system/Encoding.h"
#include "checkers/analysis/facts/Facts.h"

#include <gtest/gtest.h>

namespace ndmigrate {
namespace {

TEST(Encoding, KeepsEveryField) {
  Use Written{.Param = NoParam, .Ordinal = 3, .Name = {"a.cpp", 1, 2, 3}, .What = Use::Lent};
  Written.Cast = ElementCast{{4, 5}, std::string("not\0 \xFF UTF-8", 12), true, false, true};
  Written.Sinks = {{7, true, {{1, 2, OffsetUnit::Bytes, {1, "char"}, {{8, 9}}}}}};
  Written.Borrower = {"callee", 2};
  const std::map<std::string, std::set<Use>> Uses = {{"f", {Written, Use{}}}};
  EXPECT_EQ(decode<std::remove_const_t<decltype(Uses)>>(encode(Uses)), Uses);
}

TEST(Encoding, MovesPathsToAnotherCheckout) {
  const Strings Paths = {"/src/a.h", "-I/src", "/srcs/a.h", "c:@F@f/src/a.cpp /out/b.h"};
  EXPECT_EQ(decode<Strings>(encode(Paths, {"/src", "/out"}), {"/new", "/new-out"}),
            (Strings{"/new/a.h", "-I/new", "/srcs/a.h", "c:@F@f/new/a.cpp /new-out/b.h"}));
}

} // namespace
} // namespace ndmigrate
