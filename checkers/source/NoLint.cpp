#include "checkers/source/NoLint.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

std::vector<NoLintWord> noLintsIn(StringRef Text) {
  constexpr std::array<StringRef, 4> ByKind = {"NOLINT", "NOLINTNEXTLINE", "NOLINTBEGIN",
                                               "NOLINTEND"};
  std::vector<NoLintWord> Found;
  for (size_t At = Text.find("NOLINT"); At != StringRef::npos; At = Text.find("NOLINT", At + 1)) {
    const StringRef Spelling = Text.substr(At).take_while(llvm::isAlpha);
    const auto Kind = llvm::find(ByKind, Spelling) - ByKind.begin();
    if (std::cmp_equal(Kind, ByKind.size()))
      continue;
    const StringRef Rest = Text.substr(At + Spelling.size());
    const size_t Close = Rest.starts_with("(") ? Rest.find_first_of(")\n") : StringRef::npos;
    NoLintWord &Next =
        Found.emplace_back(NoLintWord{static_cast<NoLintWord::Kind>(Kind), Spelling});
    for (const StringRef Glob :
         llvm::split(Rest.substr(Close).starts_with(")") ? Rest.slice(1, Close) : "*", ','))
      Next.Globs.push_back(Glob.trim().str());
  }
  return Found;
}

/// Only "*" is special here.
static bool names(const NoLintWord &Word, StringRef Check) {
  return llvm::any_of(Word.Globs, [&](const std::string &Glob) {
    return Glob.find_first_of("?[\\") == std::string::npos && matchesAny({Glob}, Check);
  });
}

bool isSilenced(StringRef Text, size_t Offset, StringRef Check) {
  const auto LineStart = [&](size_t At) { return Text.take_front(At).find_last_of("\r\n") + 1; };
  const size_t Line = LineStart(Offset);
  const size_t LineBefore =
      Line == 0 ? StringRef::npos
                : LineStart(Line - (Text.take_front(Line).ends_with("\r\n") ? 2 : 1));
  int OpenBlocks = 0;
  for (const NoLintWord &Each : noLintsIn(Text.take_front(Text.find_first_of("\r\n", Offset)))) {
    if (!names(Each, Check))
      continue;
    const size_t Own = LineStart(Each.Spelling.data() - Text.data());
    if ((Each.What == NoLintWord::ThisLine && Own == Line) ||
        (Each.What == NoLintWord::NextLine && Own == LineBefore))
      return true;
    OpenBlocks += (Each.What == NoLintWord::Begin) - (Each.What == NoLintWord::End);
  }
  return OpenBlocks > 0;
}

} // namespace ndmigrate
