#include "rewriters/Format.h"

#include "checkers/analysis/Tokens.h"

#include "clang/Format/Format.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// The file cut into statements, heads of blocks and directives, each widened to whole lines.
std::vector<Range> statementsOf(StringRef Text) {
  const EditBuffer Lines(Text);
  const std::vector<RawToken> Tokens = lexFile(Text);
  std::vector<Range> Statements;
  bool IsOpen = false;
  int Depth = 0;
  for (const auto [Index, Next] : llvm::enumerate(Tokens)) {
    if (!IsOpen || Next.StartsDirective || (Tokens[Index - 1].InDirective && !Next.InDirective))
      Statements.push_back({Lines.lineStart(Next.Offset), 0});
    Statements.back().End = Lines.lineEnd(Next.end());
    Depth = std::max(0, Depth + static_cast<int>(Next.is("(")) - static_cast<int>(Next.is(")")));
    IsOpen = Depth > 0 || !Next.isOneOf({";", "{", "}"});
  }
  return Statements;
}

std::vector<Range> changedStatements(const EditBuffer::Result &Edited) {
  std::vector<Range> Touched;
  for (const Range Statement : statementsOf(Edited.Text)) {
    if (llvm::none_of(Edited.Changed, [&](Range Change) {
          const StringRef Added = StringRef(Edited.Text).slice(Change.Begin, Change.End);
          // New lines belong to themselves, and not to the lines that they were put between.
          const unsigned Begin = Change.End - Added.ltrim().size();
          const unsigned End = std::max<unsigned>(Begin, Change.Begin + Added.rtrim().size());
          return Begin <= Statement.End && Statement.Begin <= End;
        }))
      continue;
    if (!Touched.empty() && Statement.Begin <= Touched.back().End + 2)
      Touched.back().End = Statement.End;
    else
      Touched.push_back(Statement);
  }
  return Touched;
}

} // namespace

llvm::Expected<std::string> formatChanges(StringRef Path, const EditBuffer::Result &Edited) {
  llvm::Expected<format::FormatStyle> Style =
      format::getStyle("file", Path, "none", "", nullptr, /*AllowUnknownOptions=*/true);
  if (!Style)
    return Style.takeError();
  // Both would change text, and not only its layout.
  Style->BreakStringLiterals = false;
  Style->ReflowComments = {};
  Style->LineEnding = StringRef(Edited.Text).detectEOL() == "\n" ? format::FormatStyle::LE_LF
                                                                 : format::FormatStyle::LE_CRLF;
  const std::vector<Range> Touched = changedStatements(Edited);
  std::vector<tooling::Range> Ranges;
  for (const Range Each : Touched)
    Ranges.emplace_back(Each.Begin, Each.size());

  // clang-format also tidies the blank lines and comments next to a range.
  tooling::Replacements Kept;
  for (const tooling::Replacement &Each : format::reformat(*Style, Edited.Text, Ranges, Path)) {
    Range Bytes{Each.getOffset(), Each.getOffset() + Each.getLength()};
    StringRef Text = Each.getReplacementText();
    const auto Host = llvm::find_if(Touched, [&](Range Statement) {
      return Statement.Begin <= Bytes.End && Bytes.End <= Statement.End;
    });
    if (Host == Touched.end() || (Bytes.Begin < Host->Begin && !Text.contains('\n')))
      continue;
    if (Bytes.Begin < Host->Begin) {
      Bytes.Begin = Host->Begin;
      Text = Text.rsplit('\n').second;
    }
    if (llvm::Error Overlap = Kept.add({Path, Bytes.Begin, Bytes.size(), Text}))
      return Overlap;
  }
  return tooling::applyAllReplacements(Edited.Text, Kept);
}

} // namespace ndmigrate
