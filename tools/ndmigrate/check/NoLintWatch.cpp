#include "tools/ndmigrate/check/NoLintWatch.h"

#include "clang-tidy/GlobList.h"

namespace ndmigrate {

using llvm::StringRef;

static constexpr unsigned NotEnded = std::numeric_limits<unsigned>::max();

bool NoLintWatch::HandleComment(clang::Preprocessor &Lexer, clang::SourceRange Comment) {
  const clang::SourceManager &Sources = Lexer.getSourceManager();
  const auto [ID, Begin] = Sources.getDecomposedLoc(Comment.getBegin());
  const StringRef Whole = Sources.getBufferData(ID);
  const StringRef Text = Whole.slice(Begin, Sources.getFileOffset(Comment.getEnd()));
  const clang::OptionalFileEntryRef File = Sources.getFileEntryRefForID(ID);
  if (!File)
    return false;

  for (const NoLintWord &Word : noLintsIn(Text)) {
    const auto Offset = static_cast<unsigned>(Word.Spelling.begin() - Whole.begin());
    for (const std::string &Glob : Word.Globs)
      if (Glob.starts_with("nd4j"))
        add({Sources.getFileManager().getCanonicalName(*File).str(),
             Sources.getLineNumber(ID, Offset), Sources.getColumnNumber(ID, Offset),
             Word.Spelling.str(), Glob},
            Word.What, ID);
  }
  return false;
}

void NoLintWatch::add(NoLint Comment, NoLintWord::Kind What, clang::FileID File) {
  if (What == NoLintWord::End) {
    for (Reach &Each : llvm::reverse(Reaches))
      if (Each.File == File && Each.LastLine == NotEnded && Each.Comment.Glob == Comment.Glob) {
        Each.LastLine = Comment.Line;
        break;
      }
    return;
  }
  const unsigned First = Comment.Line + (What == NoLintWord::NextLine ? 1 : 0);
  const unsigned Last = What == NoLintWord::Begin ? NotEnded : First;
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
