#include "rewriters/text/Reformat.h"

#include "checkers/source/Tokens.h"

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
    // The comments between new statements are new too.
    const auto Bridges = [&](Range Change) {
      return Change.contains(Range{Touched.back().End, Statement.Begin});
    };
    if (!Touched.empty() &&
        (Statement.Begin <= Touched.back().End + 2 || llvm::any_of(Edited.Changed, Bridges)))
      Touched.back().End = Statement.End;
    else
      Touched.push_back(Statement);
  }
  return Touched;
}

format::FormatStyle withoutJoins(format::FormatStyle Style) {
  Style.AllowShortFunctionsOnASingleLine = format::FormatStyle::SFS_None;
  Style.AllowShortIfStatementsOnASingleLine = format::FormatStyle::SIS_Never;
  Style.AllowShortBlocksOnASingleLine = format::FormatStyle::SBS_Never;
  Style.AllowShortLoopsOnASingleLine = Style.AllowShortCaseLabelsOnASingleLine = false;
  return Style;
}

Range bytesOf(const tooling::Replacement &Change) {
  return {Change.getOffset(), Change.getOffset() + Change.getLength()};
}

bool joinsWithNeighbour(const tooling::Replacements &Layout, Range Lines) {
  return llvm::any_of(Layout, [&](const tooling::Replacement &Each) {
    const Range Bytes = bytesOf(Each);
    return !Lines.contains(Bytes) && Bytes.Begin <= Lines.End && Lines.Begin <= Bytes.End &&
           !Each.getReplacementText().contains('\n');
  });
}

/// clang-format also tidies the blank lines and comments next to a range; that part is left out.
void layOut(Range Lines, const tooling::Replacements &Layout, EditBuffer &File) {
  for (const tooling::Replacement &Each : Layout) {
    const Range Bytes = bytesOf(Each);
    if (Lines.contains(Bytes))
      File.replace(Bytes, Each.getReplacementText());
    else if (Lines.Begin <= Bytes.End && Bytes.End <= Lines.End)
      File.replace({Lines.Begin, Bytes.End}, Each.getReplacementText().rsplit('\n').second);
  }
}

} // namespace

llvm::Expected<EditBuffer::Result> formatChanges(StringRef Path, const EditBuffer::Result &Edited) {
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
  Ranges.reserve(Touched.size());
  for (const Range Each : Touched)
    Ranges.emplace_back(Each.Begin, Each.size());

  const tooling::Replacements Usual = format::reformat(*Style, Edited.Text, Ranges, Path);
  const tooling::Replacements Apart =
      format::reformat(withoutJoins(*Style), Edited.Text, Ranges, Path);
  EditBuffer File(Edited.Text);
  for (const Range Lines : Touched)
    layOut(Lines, joinsWithNeighbour(Usual, Lines) ? Apart : Usual, File);
  for (const Claim &Each : Edited.Claims)
    File.claim(Each);
  return File.apply();
}

} // namespace ndmigrate
