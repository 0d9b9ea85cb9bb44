#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

bool startsWord(StringRef Name, size_t At) {
  if (At == 0 || Name[At - 1] == '_')
    return true;
  const bool LowerFollows = At + 1 < Name.size() && llvm::isLower(Name[At + 1]);
  return llvm::isUpper(Name[At]) && (!llvm::isUpper(Name[At - 1]) || LowerFollows);
}

Strings wordsOf(StringRef Name, const NameWords &Known) {
  Strings Words = splitWords(Name);
  // "dx" and "vx" run a one-letter prefix into a one-letter stem.
  if (!Words.empty() && Words[0].size() == 2 && !llvm::is_contained(Known.Data, Words[0])) {
    const std::string Prefix = Words[0].substr(0, 1);
    if (llvm::is_contained(Known.Host, Prefix) || llvm::is_contained(Known.Device, Prefix) ||
        llvm::is_contained(Known.Data, Prefix)) {
      Words[0].erase(0, 1);
      Words.insert(Words.begin(), Prefix);
    }
  }
  return Words;
}

} // namespace

Strings splitWords(StringRef Name) {
  Strings Words;
  for (size_t At = 0; At < Name.size(); ++At) {
    if (Name[At] == '_')
      continue;
    if (startsWord(Name, At))
      Words.emplace_back();
    Words.back() += llvm::toLower(Name[At]);
  }
  return Words;
}

NameHints hintsOf(StringRef Name, const NameWords &Known) {
  NameHints Hints;
  const Strings Words = wordsOf(Name, Known);
  for (size_t I = 0; I < Words.size(); ++I) {
    const std::string &Word = Words[I];
    const StringRef Unnumbered = StringRef(Word).rtrim("0123456789");
    const auto Note = [&](const Strings &List, bool &Flag) {
      const bool Listed = llvm::is_contained(List, Unnumbered);
      Flag |= Listed;
      return Listed;
    };
    Note(Known.Position, Hints.Position);
    Note(Known.Table, Hints.Table);
    Note(Known.Count, Hints.Count);
    Note(Known.ShapeInfo, Hints.ShapeInfo);
    // A lone letter is a name of its own, unless more follows it.
    const bool MayBeRole = Word.size() > 1 || (I == 0 && Words.size() > 1);
    const bool IsRole =
        MayBeRole && (Note(Known.Data, Hints.Data) || Note(Known.Shape, Hints.Shape) ||
                      Note(Known.Offset, Hints.Offset) || Note(Known.Host, Hints.Host) ||
                      Note(Known.Device, Hints.Device) || Note(Known.Bytes, Hints.Bytes) ||
                      (I > 0 && llvm::is_contained(Known.Filler, Unnumbered)));
    if (IsRole)
      Hints.Stem += Word.substr(Unnumbered.size());
    else if (Hints.Stem.empty())
      Hints.Stem = Word;
    else
      Hints.Stem = Name.contains('_') ? Hints.Stem + "_" + Word : joinWords(Hints.Stem, Word);
  }
  return Hints;
}

bool shareStem(const NameHints &A, const NameHints &B) {
  const auto Shortens = [](StringRef Short, StringRef Long) {
    return Short.size() > 1 && Long.starts_with(Short) &&
           llvm::all_of(Long.drop_front(Short.size()), llvm::isLower);
  };
  return A.Stem == B.Stem || Shortens(A.Stem, B.Stem) || Shortens(B.Stem, A.Stem);
}

std::string joinWords(StringRef Name, StringRef Word) {
  if (Name.contains('_'))
    return (Name + "_" + Word).str();
  return Name.str() + llvm::toUpper(Word.front()) + Word.drop_front().str();
}

} // namespace ndmigrate
