#include "rewriters/text/Reformat.h"

#include "checkers/source/Tokens.h"

#include "rewriters/text/FileParts.h"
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

/// New lines belong to themselves, and not to the lines that they were put between.
Range withoutBlanks(Range Change, StringRef Text) {
  const StringRef Added = Text.slice(Change.Begin, Change.End);
  const unsigned Begin = Change.End - Added.ltrim().size();
  return {Begin, std::max<unsigned>(Begin, Change.Begin + Added.rtrim().size())};
}

/// Of ranges in order, those that overlap or touch Bytes.
template <typename Item, typename Projection = std::identity>
ArrayRef<Item> touching(const std::vector<Item> &Sorted, Range Bytes, Projection BytesOf = {}) {
  const auto First = llvm::partition_point(
      Sorted, [&](const Item &Each) { return BytesOf(Each).End < Bytes.Begin; });
  return ArrayRef(Sorted).drop_front(First - Sorted.begin()).take_while([&](const Item &Each) {
    return BytesOf(Each).Begin <= Bytes.End;
  });
}

std::vector<Range> changedStatements(const EditBuffer::Result &Edited) {
  std::vector<Range> Touched;
  for (const Range Statement : statementsOf(Edited.Text)) {
    const ArrayRef<Range> Near = touching(Edited.Changed, Statement);
    if (llvm::none_of(Near, [&](Range Change) {
          const Range Code = withoutBlanks(Change, Edited.Text);
          return Code.Begin <= Statement.End && Statement.Begin <= Code.End;
        }))
      continue;
    // The comments between new statements are new too.
    const auto Bridges = [&](Range Change) {
      return Change.contains(Range{Touched.back().End, Statement.Begin});
    };
    if (!Touched.empty() &&
        (Statement.Begin <= Touched.back().End + 2 || llvm::any_of(Near, Bridges)))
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

using Layout = std::vector<tooling::Replacement>;

bool joinsWithNeighbour(const Layout &Wanted, Range Lines) {
  return llvm::any_of(touching(Wanted, Lines, bytesOf), [&](const tooling::Replacement &Each) {
    return !Lines.contains(bytesOf(Each)) && !Each.getReplacementText().contains('\n');
  });
}

/// clang-format also tidies the blank lines and comments next to a range; that part is left out.
void layOut(Range Lines, const Layout &Wanted, EditBuffer &File) {
  for (const tooling::Replacement &Each : touching(Wanted, Lines, bytesOf)) {
    const Range Bytes = bytesOf(Each);
    if (Lines.contains(Bytes))
      File.replace(Bytes, Each.getReplacementText());
    else if (Lines.Begin <= Bytes.End && Bytes.End <= Lines.End)
      File.replace({Lines.Begin, Bytes.End}, Each.getReplacementText().rsplit('\n').second);
  }
}

/// clang-format compares each line with each range, so it is given no more than about these at
/// once.
constexpr size_t MostRanges = 100;

/// What clang-format would derive from all of Text.
format::FormatStyle::PointerAlignmentStyle pointerAlignmentIn(const format::FormatStyle &Style,
                                                              StringRef Path, StringRef Text) {
  constexpr StringRef Probe = "int * probe;";
  const std::string Whole = (Text + "\n" + Probe).str();
  const unsigned At = Whole.size() - Probe.size();
  for (const tooling::Replacement &Each :
       format::reformat(Style, Whole, {tooling::Range(At, Probe.size())}, Path))
    if (Each.getOffset() > At && Each.getReplacementText().empty())
      return Whole[Each.getOffset() + 1] == '*' ? format::FormatStyle::PAS_Left
                                                : format::FormatStyle::PAS_Right;
  return format::FormatStyle::PAS_Middle;
}

Layout layoutOf(format::FormatStyle Style, StringRef Path, StringRef Text,
                const std::vector<Range> &Touched) {
  // A part would not know of a block that a macro has opened, nor which namespaces end together.
  const std::vector<FilePart> Parts = partsOf(
      Text, Touched,
      Style.MacroBlockBegin.empty() && !Style.CompactNamespaces ? MostRanges : Touched.size());
  if (Parts.size() > 1 && Style.DerivePointerAlignment) {
    Style.PointerAlignment = pointerAlignmentIn(Style, Path, Text);
    Style.DerivePointerAlignment = false;
  }
  Layout Wanted;
  for (const FilePart &Part : Parts) {
    const unsigned Shift = Part.Bytes.Begin - Part.Heads.size();
    std::vector<tooling::Range> Ranges;
    for (const Range Each : touching(Touched, Part.Bytes))
      if (Part.Bytes.contains(Each))
        Ranges.emplace_back(Each.Begin - Shift, Each.size());
    const std::string Code = Part.Heads + Text.slice(Part.Bytes.Begin, Part.Bytes.End).str();
    for (const tooling::Replacement &Each : format::reformat(Style, Code, Ranges, Path))
      if (Each.getOffset() >= Part.Heads.size())
        Wanted.emplace_back(Path, Each.getOffset() + Shift, Each.getLength(),
                            Each.getReplacementText());
  }
  return Wanted;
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
  const Layout Usual = layoutOf(*Style, Path, Edited.Text, Touched);
  const auto Joins = std::bind_front(joinsWithNeighbour, std::cref(Usual));
  const Layout Apart = llvm::any_of(Touched, Joins)
                           ? layoutOf(withoutJoins(*Style), Path, Edited.Text, Touched)
                           : Layout();
  EditBuffer File(Edited.Text);
  for (const Range Lines : Touched)
    layOut(Lines, Joins(Lines) ? Apart : Usual, File);
  for (const Claim &Each : Edited.Claims)
    File.claim(Each);
  return File.apply();
}

} // namespace ndmigrate
