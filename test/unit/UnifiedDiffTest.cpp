#include "tools/ndmigrate/write/UnifiedDiff.h"
#include "test/unit/InScratchFolder.h"

#include "llvm/Support/Program.h"

#include <random>

namespace ndmigrate {
namespace {

class UnifiedDiff : public InScratchFolder {
protected:
  /// Changes' paths are relative.
  void expectGitApplies(const std::vector<FileChange> &Changes) {
    std::string Patch;
    for (const FileChange &Change : Changes) {
      write(Change.Path, Change.Before);
      Patch += unifiedDiff(Change, Change.Path);
    }
    write("patch", Patch);
    const auto Git = llvm::sys::findProgramByName("git");
    ASSERT_TRUE(Git);
    ASSERT_EQ(llvm::sys::ExecuteAndWait(*Git, {"git", "apply", "--whitespace=nowarn", "patch"}), 0);
    for (const FileChange &Change : Changes)
      EXPECT_EQ(read(Change.Path), Change.After) << Change.Path;
  }
};

/// One line for each letter.
std::string linesOf(const std::string &Letters) {
  std::string Text;
  for (const char Letter : Letters)
    Text += {Letter, '\n'};
  return Text;
}

size_t changedLines(llvm::StringRef Diff) {
  const llvm::StringRef Hunks = Diff.substr(Diff.find("@@"));
  return Hunks.count("\n-") + Hunks.count("\n+");
}

size_t fewestEdits(const std::string &Old, const std::string &New) {
  std::vector Shared(Old.size() + 1, std::vector<size_t>(New.size() + 1));
  for (size_t I = 0; I < Old.size(); ++I)
    for (size_t J = 0; J < New.size(); ++J)
      Shared[I + 1][J + 1] =
          Old[I] == New[J] ? Shared[I][J] + 1 : std::max(Shared[I][J + 1], Shared[I + 1][J]);
  return Old.size() + New.size() - 2 * Shared.back().back();
}

TEST_F(UnifiedDiff, IsEmptyWithoutAChange) { EXPECT_EQ(unifiedDiff({"", "a\n", "a\n"}, "f"), ""); }

TEST_F(UnifiedDiff, ShowsThreeLinesAroundEachChange) {
  EXPECT_EQ(unifiedDiff({"", linesOf("abcdefghijk"), linesOf("Abcdefghijkl")}, "x/f.h"),
            "--- a/x/f.h\n+++ b/x/f.h\n"
            "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
            "@@ -9,3 +9,4 @@\n i\n j\n k\n+l\n");
}

TEST_F(UnifiedDiff, KeepsLineEndsAndOtherBytes) {
  expectGitApplies({{"crlf", "a\r\nb\r\nc\r\n", "a\r\nB\r\nc\r\n"},
                    {"unended", "a\nb", "A\nb"},
                    {"last-line", "a\nb", "a\nB"},
                    {"gains-end", "a", "a\n"},
                    {"loses-end", "a\n", "a"},
                    {"was-empty", "", "a\n"},
                    {"latin-1", "// caf\xe9\na\n", "// caf\xe9\nb\n"}});
}

TEST_F(UnifiedDiff, NamesAnyFile) {
  expectGitApplies({{"my code/a b.h", "a\n", "b\n"},
                    {"caf\xc3\xa9.h", "a\n", "b\n"},
                    {"\"\xc3\xa9\"\t\\.h", "a\n", "b\n"}});
}

TEST_F(UnifiedDiff, IsMinimalAndAppliesForRandomTexts) {
  std::mt19937 Random(1);
  const auto Letters = [&] {
    std::string Text(Random() % 40, ' ');
    const unsigned Kinds = 1 + Random() % 6;
    for (char &Letter : Text)
      Letter = static_cast<char>('a' + Random() % Kinds);
    return Text;
  };
  std::vector<FileChange> Changes;
  while (Changes.size() < 1000) {
    const std::string Old = Letters(), New = Letters();
    Changes.push_back({std::to_string(Changes.size()), linesOf(Old), linesOf(New)});
    ASSERT_EQ(changedLines(unifiedDiff(Changes.back(), "f")), fewestEdits(Old, New))
        << Old << " to " << New;
  }
  expectGitApplies(Changes);
}

TEST_F(UnifiedDiff, CopesWithALongFile) {
  FileChange Change{"long"};
  for (int Line = 0; Line < 20000; ++Line) {
    Change.Before += std::to_string(Line) + "\n";
    Change.After += std::to_string(Line) + (Line % 10 == 0 ? " changed\n" : "\n");
  }
  EXPECT_EQ(changedLines(unifiedDiff(Change, "f")), 4000U);
  expectGitApplies({Change});
}

} // namespace
} // namespace ndmigrate
