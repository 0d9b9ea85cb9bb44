#include "tools/ndmigrate/write/UnifiedDiff.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

#include <vector>

namespace ndmigrate {
namespace {

using llvm::StringRef;
/// Each line with its line end, so that CRLF and a missing last newline are differences too.
using Lines = llvm::ArrayRef<StringRef>;

constexpr int ContextLines = 3;

/// The lines [OldBegin, OldEnd) become the lines [NewBegin, NewEnd).
struct Block {
  int OldBegin, OldEnd, NewBegin, NewEnd;
};

std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Result;
  while (!Text.empty()) {
    Result.push_back(Text.take_front(std::min(Text.find('\n'), Text.size()) + 1));
    Text = Text.drop_front(Result.back().size());
  }
  return Result;
}

/// How far a number of edits can get from one end of two texts, as in Myers, "An O(ND) Difference
/// Algorithm and Its Variations". Diagonal K holds the points that are K lines further into the old
/// text than into the new.
class Frontier {
public:
  Frontier(Lines Old, Lines New, bool FromEnd)
      : Old(Old), New(New), FromEnd(FromEnd), OldSize(static_cast<int>(Old.size())),
        NewSize(static_cast<int>(New.size())), Reach(Old.size() + New.size() + 1, Unreached) {}

  /// The count of old lines passed on diagonal K; negative if it has not been reached.
  int reach(int K) const { return K < -NewSize || K > OldSize ? Unreached : Reach[K + NewSize]; }

  /// Spends one more edit to get further on diagonal K.
  void extend(int K) {
    if (K < -NewSize || K > OldSize)
      return;
    int X = std::max(reach(K), K == 0 ? 0 : Unreached);
    for (const int Step : {reach(K - 1) + 1, reach(K + 1)})
      if (Step <= OldSize && Step - K <= NewSize)
        X = std::max(X, Step);
    if (X < 0)
      return;
    while (X < OldSize && X - K < NewSize && line(Old, X) == line(New, X - K))
      ++X;
    Reach[K + NewSize] = X;
  }

private:
  static constexpr int Unreached = -2;

  StringRef line(Lines Text, int Index) const {
    return Text[FromEnd ? Text.size() - 1 - Index : Index];
  }

  Lines Old, New;
  bool FromEnd;
  int OldSize, NewSize;
  std::vector<int> Reach;
};

/// The counts of old and new lines passed halfway along a shortest list of edits.
std::pair<int, int> findMiddle(Lines Old, Lines New) {
  const int OldSize = static_cast<int>(Old.size());
  const int Skew = OldSize - static_cast<int>(New.size());
  Frontier Forward(Old, New, false), Backward(Old, New, true);
  for (int Edits = 0;; ++Edits)
    for (Frontier *Side : {&Forward, &Backward})
      for (int K = -Edits; K <= Edits; K += 2) {
        Side->extend(K);
        const int Diagonal = Side == &Forward ? K : Skew - K;
        const int X = Forward.reach(Diagonal);
        if (X + Backward.reach(Skew - Diagonal) >= OldSize)
          return {X, X - Diagonal};
      }
}

/// Appends the fewest changes that turn Range's old lines into its new ones.
void compare(Lines Old, Lines New, Block Range, std::vector<Block> &Changes) {
  auto &[OldBegin, OldEnd, NewBegin, NewEnd] = Range;
  for (; OldBegin < OldEnd && NewBegin < NewEnd && Old[OldBegin] == New[NewBegin]; ++OldBegin)
    ++NewBegin;
  for (; OldBegin < OldEnd && NewBegin < NewEnd && Old[OldEnd - 1] == New[NewEnd - 1]; --OldEnd)
    --NewEnd;
  if (OldBegin == OldEnd && NewBegin == NewEnd)
    return;

  if (OldBegin < OldEnd && NewBegin < NewEnd) {
    const auto [X, Y] =
        findMiddle(Old.slice(OldBegin, OldEnd - OldBegin), New.slice(NewBegin, NewEnd - NewBegin));
    compare(Old, New, {OldBegin, OldBegin + X, NewBegin, NewBegin + Y}, Changes);
    compare(Old, New, {OldBegin + X, OldEnd, NewBegin + Y, NewEnd}, Changes);
  } else if (!Changes.empty() && Changes.back().OldEnd == OldBegin) {
    Changes.back().OldEnd = OldEnd;
    Changes.back().NewEnd = NewEnd;
  } else {
    Changes.push_back(Range);
  }
}

/// As git spells it: in C's quotes if need be, and with a tab to end a name that holds a space.
void printFileName(llvm::raw_ostream &Out, StringRef Side, StringRef Path) {
  const auto IsSpecial = [](unsigned char C) { return C < ' ' || C == '"' || C == '\\'; };
  if (llvm::any_of(Path, IsSpecial))
    (Out << '"' << Side).write_escaped(Path) << "\"\n";
  else
    Out << Side << Path << (Path.contains(' ') ? "\t\n" : "\n");
}

void printRange(llvm::raw_ostream &Out, int Begin, int End) {
  Out << (Begin == End ? Begin : Begin + 1) << ',' << End - Begin;
}

void printLines(llvm::raw_ostream &Out, char Mark, Lines Text, int Begin, int End) {
  for (const StringRef Line : Text.slice(Begin, End - Begin))
    Out << Mark << Line << (Line.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
}

void printHunk(llvm::raw_ostream &Out, Lines Old, Lines New, llvm::ArrayRef<Block> Changes) {
  const Block &First = Changes.front(), &Last = Changes.back();
  const int Above = std::min(ContextLines, First.OldBegin);
  const int Below = std::min(ContextLines, static_cast<int>(Old.size()) - Last.OldEnd);
  printRange(Out << "@@ -", First.OldBegin - Above, Last.OldEnd + Below);
  printRange(Out << " +", First.NewBegin - Above, Last.NewEnd + Below);
  Out << " @@\n";
  int Next = First.OldBegin - Above;
  for (const Block &Change : Changes) {
    printLines(Out, ' ', Old, Next, Change.OldBegin);
    printLines(Out, '-', Old, Change.OldBegin, Change.OldEnd);
    printLines(Out, '+', New, Change.NewBegin, Change.NewEnd);
    Next = Change.OldEnd;
  }
  printLines(Out, ' ', Old, Next, Next + Below);
}

} // namespace

std::string unifiedDiff(const FileChange &Change, StringRef DisplayPath) {
  const std::vector<StringRef> Old = splitLines(Change.Before), New = splitLines(Change.After);
  std::vector<Block> Changes;
  compare(Old, New, {0, static_cast<int>(Old.size()), 0, static_cast<int>(New.size())}, Changes);
  if (Changes.empty())
    return "";

  // With a "diff --git" line, git would take the paths from the top of its work tree, which need
  // not be the project's root.
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  printFileName(Out << "--- ", Change.IsNew ? "" : "a/", Change.IsNew ? "/dev/null" : DisplayPath);
  printFileName(Out << "+++ ", Change.IsRemoved ? "" : "b/",
                Change.IsRemoved ? "/dev/null" : DisplayPath);
  for (llvm::ArrayRef<Block> Rest = Changes; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() && Rest[Count].OldBegin - Rest[Count - 1].OldEnd <= 2 * ContextLines)
      ++Count;
    printHunk(Out, Old, New, Rest.take_front(Count));
    Rest = Rest.drop_front(Count);
  }
  return Text;
}

} // namespace ndmigrate
