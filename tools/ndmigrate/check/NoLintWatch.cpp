#include "tools/ndmigrate/check/NoLintWatch.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace ndmigrate {

using llvm::StringRef;

static constexpr unsigned NotEnded = std::numeric_limits<unsigned>::max();

bool NoLintWatch::HandleComment(clang::Preprocessor &Lexer, clang::SourceRange Comment) {
  const clang::SourceManager &Sources = Lexer.getSourceManager();
  const auto [ID, Begin] = Sources.getDecomposedLoc(Comment.getBegin());
  const StringRef Whole = Sources.getBufferData(ID);
  StringRef Text = Whole.slice(Begin, Sources.getFileOffset(Comment.getEnd()));
  const clang::OptionalFileEntryRef File = Sources.getFileEntryRefForID(ID);
  if (!File || !Text.contains("NOLINT"))
    return false;

  const llvm::Regex Directive("(NOLINT(NEXTLINE|BEGIN|END)?)\\(([^)]*)\\)");
  for (llvm::SmallVector<StringRef, 4> Parts; Directive.match(Text, &Parts);
       Text = Text.drop_front(Parts[0].end() - Text.begin())) {
    const auto Offset = static_cast<unsigned>(Parts[0].begin() - Whole.begin());
    for (const StringRef Glob : llvm::split(Parts[3], ','))
      if (Glob.trim().starts_with("nd4j"))
        add({Sources.getFileManager().getCanonicalName(*File).str(),
             Sources.getLineNumber(ID, Offset), Sources.getColumnNumber(ID, Offset), Parts[1].str(),
             Glob.trim().str()},
            ID);
  }
  return false;
}

void NoLintWatch::add(NoLint Comment, clang::FileID File) {
  if (Comment.Directive == "NOLINTEND") {
    for (Reach &Each : llvm::reverse(Reaches))
      if (Each.File == File && Each.LastLine == NotEnded && Each.Comment.Glob == Comment.Glob) {
        Each.LastLine = Comment.Line;
        break;
      }
    return;
  }
  const unsigned First = Comment.Line + (Comment.Directive == "NOLINTNEXTLINE" ? 1 : 0);
  const unsigned Last = Comment.Directive == "NOLINTBEGIN" ? NotEnded : First;
  Reaches.push_back({std::move(Comment), File, First, Last});
}

void NoLintWatch::noteSilenced(StringRef Check, clang::SourceLocation At,
                               const clang::SourceManager &Sources) {
  const auto [File, Offset] = Sources.getDecomposedSpellingLoc(At);
  const unsigned Line = Sources.getLineNumber(File, Offset);
  for (Reach &Each : Reaches)
    if (Each.File == File && Each.FirstLine <= Line && Line <= Each.LastLine &&
        clang::tidy::GlobList(Each.Comment.Glob).contains(Check))
      Each.Used = true;
  // clang-tidy accepts a comment at any level of a macro's expansion.
  if (At.isMacroID())
    noteSilenced(Check, Sources.getImmediateExpansionRange(At).getBegin(), Sources);
}

NoLintUses NoLintWatch::uses() const {
  NoLintUses Uses;
  for (const Reach &Each : Reaches)
    Uses[Each.Comment] |= Each.Used;
  return Uses;
}

} // namespace ndmigrate
