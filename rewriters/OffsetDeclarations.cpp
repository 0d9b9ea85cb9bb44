#include "rewriters/OffsetDeclarations.h"

#include "rewriters/ListEdits.h"
#include "rewriters/OffsetEditor.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

StringRef withoutCommentMarks(StringRef Line) { return Line.ltrim(" \t/*!<").rtrim(" \t\r"); }

bool documents(StringRef Line, StringRef Name) {
  Line = withoutCommentMarks(Line);
  if (!Line.consume_front("@param") && !Line.consume_front("\\param"))
    return false;
  if (Line.ltrim().starts_with("["))
    Line = Line.split(']').second;
  return Line.ltrim().take_while([](char C) { return llvm::isAlnum(C) || C == '_'; }) == Name;
}

void eraseParamDoc(Range Comment, StringRef Name, EditBuffer &File) {
  const StringRef Text = File.original();
  bool InEntry = false;
  for (unsigned At = Comment.Begin; At < Comment.End; At = Text.find('\n', At) + 1) {
    const Range Bytes{At, std::min(File.lineEnd(At), Comment.End)};
    const StringRef Line = Text.slice(Bytes.Begin, Bytes.End);
    const StringRef Words = withoutCommentMarks(Line);
    InEntry = documents(Line, Name) ||
              (InEntry && !Words.empty() && !Words.starts_with("@") && !Words.starts_with("\\"));
    if (InEntry && !Line.contains("/*") && !Line.contains("*/"))
      File.eraseWithLine(Bytes);
    else if (InEntry)
      File.erase({static_cast<unsigned>(Words.begin() - Text.begin()),
                  At + static_cast<unsigned>(std::min(Line.find("*/"), Line.size()))});
    if (Bytes.End == Comment.End)
      break;
  }
}

} // namespace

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
    eraseParamDoc(*Written.Comment, Written.ParamNames[Param], File);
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
