#include "checkers/analysis/ast/Locator.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace ndmigrate {

using namespace clang;

std::string pathOf(const SourceManager &Sources, FileID File) {
  const OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
  return Entry ? Sources.getFileManager().getCanonicalName(*Entry).str() : "";
}

Locator::Locator(const ASTContext &Context, SourceLocation Home)
    : Sources(Context.getSourceManager()), Language(Context.getLangOpts()),
      File(Sources.getFileID(Sources.getExpansionLoc(Home))) {}

StringRef Locator::text() const { return Sources.getBufferData(File); }

Place Locator::placeOf(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return {};
  const auto [Holder, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(Loc));
  return {pathOf(Sources, Holder), Offset, Sources.getLineNumber(Holder, Offset),
          Sources.getColumnNumber(Holder, Offset)};
}

unsigned Locator::offsetOf(SourceLocation Loc) const {
  return Sources.getFileOffset(Sources.getFileLoc(Loc));
}

std::optional<Range> Locator::bytesOf(CharSourceRange Chars) const {
  Chars = Lexer::makeFileCharRange(Chars, Sources, Language);
  if (Chars.isInvalid() || Sources.getFileID(Chars.getBegin()) != File)
    return std::nullopt;
  return Range{Sources.getFileOffset(Chars.getBegin()), Sources.getFileOffset(Chars.getEnd())};
}

std::optional<Range> Locator::rangeOf(SourceRange Tokens) const {
  if (Tokens.isInvalid())
    return std::nullopt;
  // Clang prefers a macro's whole use, but the macro may do more with its argument than this.
  SourceLocation Begin = Tokens.getBegin(), End = Tokens.getEnd();
  for (SourceLocation First, Last; Begin.isMacroID() && End.isMacroID() &&
                                   Sources.isMacroArgExpansion(Begin, &First) &&
                                   Sources.isMacroArgExpansion(End, &Last) && First == Last;) {
    Begin = Sources.getImmediateSpellingLoc(Begin);
    End = Sources.getImmediateSpellingLoc(End);
  }
  return bytesOf(CharSourceRange::getTokenRange(Begin, End));
}

std::optional<Range> Locator::writtenRangeOf(SourceRange Tokens) const {
  if (isFromMacroBody(Tokens.getBegin()) || isFromMacroBody(Tokens.getEnd()))
    return std::nullopt;
  return rangeOf(Tokens);
}

std::optional<Range> Locator::expandedRangeOf(SourceRange Tokens) const {
  return Tokens.isValid() ? bytesOf(Sources.getExpansionRange(Tokens)) : std::nullopt;
}

bool Locator::isFromMacroBody(SourceLocation Loc) const {
  while (Loc.isMacroID() && Sources.isMacroArgExpansion(Loc))
    Loc = Sources.getImmediateSpellingLoc(Loc);
  return Loc.isMacroID();
}

} // namespace ndmigrate
