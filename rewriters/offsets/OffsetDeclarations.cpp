#include "rewriters/offsets/OffsetDeclarations.h"

#include "rewriters/offsets/OffsetEditor.h"
#include "rewriters/text/ListEdits.h"
#include "rewriters/text/ParamDocs.h"

namespace ndmigrate {

using llvm::StringRef;

void eraseDeclaration(Range Whole, std::optional<Range> Comment, EditBuffer &File) {
  const StringRef Text = File.original();
  Whole = withSemicolon(Whole, Text);
  if (Comment && Comment->End <= Whole.Begin && File.startsLine(Comment->Begin) &&
      Text.slice(Comment->End, Whole.Begin).count('\n') <= 1)
    Whole.Begin = Comment->Begin;
  if (Text.slice(Whole.End, File.lineEnd(Whole.End)).ltrim().starts_with("//"))
    Whole.End = File.lineEnd(Whole.End);
  else if (Comment && Comment->Begin >= Whole.End)
    Whole.End = Comment->End;
  File.eraseWithLine(Whole);
}

void eraseParameter(const Prototype &Written, int Param, EditBuffer &File) {
  removeItems(Written.Params, {Param}, File);
  if (Written.Comment && !Written.ParamNames[Param].empty())
    for (const ParamDoc &Doc : paramDocsIn(*Written.Comment, File))
      if (File.original().slice(Doc.Names.Begin, Doc.Names.End) == Written.ParamNames[Param])
        eraseDoc(Doc.Whole, *Written.Comment, File);
}

void eraseLeftoverBlankLines(EditBuffer &File) {
  const StringRef Text = File.original();
  const auto LineAt = [&](unsigned At) {
    return Text.slice(File.lineStart(At), File.lineEnd(At)).trim();
  };
  const auto NextLine = [&](unsigned At) {
    return static_cast<unsigned>(std::min(Text.find('\n', At), Text.size() - 1) + 1);
  };
  std::vector<Range> Gaps;
  for (const auto &[Bytes, Replacement] : File.edits()) {
    if (!Replacement.empty() || File.lineStart(Bytes.Begin) != Bytes.Begin ||
        File.lineStart(Bytes.End) != Bytes.End || Bytes.Begin == 0)
      continue;
    if (!Gaps.empty() && Text.slice(Gaps.back().End, Bytes.Begin).trim().empty())
      Gaps.back().End = Bytes.End;
    else
      Gaps.push_back(Bytes);
  }
  for (Range Gap : Gaps) {
    const StringRef Above = LineAt(Gap.Begin - 1), Below = LineAt(Gap.End);
    const bool IsLast = Gap.End == Text.size() || Below.starts_with("}");
    if (Above.empty() && IsLast)
      Gap.Begin = File.lineStart(Gap.Begin - 1);
    else if (Below.empty() && (Above.empty() || Above.ends_with("{") || Above.ends_with(":")))
      Gap.End = NextLine(Gap.End);
    File.erase(Gap);
  }
}

} // namespace ndmigrate
