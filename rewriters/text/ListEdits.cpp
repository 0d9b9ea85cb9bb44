#include "rewriters/text/ListEdits.h"

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

bool onlyNames(StringRef Comment) {
  return Comment.consume_front("/*") && Comment.consume_back("*/") &&
         llvm::all_of(Comment.trim(" ="), [](char C) { return llvm::isAlnum(C) || C == '_'; });
}

class ListEditor {
public:
  ListEditor(const std::vector<Range> &Written, EditBuffer &File) : File(File) {
    for (const Range Item : Written)
      Items.push_back(withNameComment(Item, File.original()));
  }

  /// Removes the items from First to Last.
  void removeRun(size_t First, size_t Last) {
    const bool IsTail = Last + 1 == Items.size();
    const size_t FirstGap = First == 0 ? 0 : First - 1, EndGap = IsTail ? Last : Last + 1;
    if (llvm::any_of(llvm::seq(FirstGap, EndGap),
                     [&](size_t At) { return tokensIn(At).size() > 1; }))
      return removeAroundComments(First, Last, IsTail);
    if (First == 0)
      return File.erase({Items[0].Begin, IsTail ? Items[Last].End : Items[Last + 1].Begin});
    size_t Kept = Last;
    for (size_t At = FirstGap; At < EndGap && !IsTail; ++At)
      if (File.original().slice(gap(At).Begin, gap(At).End).contains('\n'))
        Kept = At;
    File.erase({Items[First - 1].End, Items[Kept].End});
    if (Kept != Last)
      File.erase({Items[Kept + 1].Begin, Items[Last + 1].Begin});
  }

private:
  Range gap(size_t After) const { return {Items[After].End, Items[After + 1].Begin}; }
  std::vector<RawToken> tokensIn(size_t After) const {
    return lexRange(File.original(), gap(After), Comments::Keep);
  }

  Range commaAfter(size_t Item) const {
    for (const RawToken &Next : tokensIn(Item))
      if (Next.is(","))
        return {Next.Offset, Next.end()};
    return {Items[Item].End, Items[Item].End};
  }

  void removeAroundComments(size_t First, size_t Last, bool IsTail) {
    if (IsTail && First > 0)
      File.erase(commaAfter(First - 1));
    for (size_t At = First; At <= Last; ++At) {
      Range Erased = Items[At];
      if (At + 1 < Items.size() && commaAfter(At).Begin == Erased.End)
        Erased.End = commaAfter(At).End;
      else if (At + 1 < Items.size())
        File.erase(commaAfter(At));
      File.eraseWithLine({Erased.Begin, endOfDocAfter(Erased.End)});
    }
  }

  /// A comment such as "///< the shape" documents what it follows.
  unsigned endOfDocAfter(unsigned End) const {
    const StringRef Rest = File.original().slice(End, File.lineEnd(End)).ltrim(" \t");
    return Rest.starts_with("///<") || Rest.starts_with("//!<") ? File.lineEnd(End) : End;
  }

  std::vector<Range> Items;
  EditBuffer &File;
};

} // namespace

Range withNameComment(Range Item, StringRef Text) {
  const StringRef Before = Text.take_front(Item.Begin).rtrim(' ');
  if (const size_t Open = Before.ends_with("*/") ? Before.rfind("/*") : StringRef::npos;
      Open != StringRef::npos && onlyNames(Before.substr(Open)))
    Item.Begin = Open;
  const StringRef After = Text.substr(Item.End).ltrim(' ');
  if (After.starts_with("/*") && onlyNames(After.take_front(After.find("*/") + 2)))
    Item.End = After.data() - Text.data() + After.find("*/") + 2;
  return Item;
}

void removeItems(const std::vector<Range> &Items, const std::set<int> &Removed, EditBuffer &File) {
  ListEditor List(Items, File);
  const auto IsRemoved = [&](size_t At) {
    return At < Items.size() && Removed.contains(static_cast<int>(At));
  };
  for (size_t First = 0; First < Items.size(); ++First) {
    if (!IsRemoved(First))
      continue;
    size_t Last = First;
    while (IsRemoved(Last + 1))
      ++Last;
    List.removeRun(First, Last);
    First = Last;
  }
}

} // namespace ndmigrate
