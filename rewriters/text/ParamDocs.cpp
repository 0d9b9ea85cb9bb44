#include "rewriters/text/ParamDocs.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// A sentence that starts no further right than the entry is prose of its own.
bool continuesEntry(StringRef Line, size_t EntryColumn) {
  const StringRef Words = Line.ltrim(" \t/*!");
  return !Words.trim().empty() && !Words.starts_with("@") && !Words.starts_with("\\") &&
         (!llvm::isUpper(Words.front()) || Line.size() - Words.size() > EntryColumn);
}

} // namespace

std::vector<ParamDoc> paramDocsIn(Range Comment, const EditBuffer &File) {
  const StringRef Text = File.original().take_front(Comment.End);
  const size_t Limit = Text.ends_with("*/") ? Text.drop_back(2).rtrim("* \t").size() : Text.size();
  std::vector<ParamDoc> Docs;
  for (size_t At = Text.find("param", Comment.Begin); At < Limit; At = Text.find("param", At + 1)) {
    if (Text[At - 1] != '@' && Text[At - 1] != '\\')
      continue;
    StringRef Rest = Text.substr(At + StringRef("param").size()).ltrim(" \t");
    if (Rest.starts_with("["))
      Rest = Rest.split(']').second.ltrim(" \t");
    if (Rest.data() == Text.data() + At + StringRef("param").size())
      continue;
    const StringRef Name =
        Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_' || C == ','; }).rtrim(',');
    const auto NameAt = static_cast<unsigned>(Name.data() - Text.data());
    size_t End = File.lineEnd(At);
    for (size_t Next = Text.find('\n', End) + 1;
         Next > End && Next < Limit &&
         continuesEntry(Text.slice(Next, File.lineEnd(Next)), At - 1 - File.lineStart(At));
         Next = Text.find('\n', End) + 1)
      End = File.lineEnd(Next);
    if (!Docs.empty())
      Docs.back().Whole.End = std::min<unsigned>(Docs.back().Whole.End, At - 1);
    Docs.push_back({{static_cast<unsigned>(At - 1), static_cast<unsigned>(std::min(End, Limit))},
                    {NameAt, static_cast<unsigned>(NameAt + Name.size())}});
  }
  return Docs;
}

void eraseDoc(Range Entry, Range Comment, EditBuffer &File) {
  const unsigned Start = File.lineStart(Entry.Begin);
  const StringRef Lead = File.original().slice(Start, Entry.Begin).trim();
  const bool HasOwnLines = Lead.find_first_not_of("/*!") == StringRef::npos &&
                           !Lead.contains("/*") && Entry.End == File.lineEnd(Entry.End) &&
                           Start + File.indentAt(Start).size() >= Comment.Begin;
  if (HasOwnLines)
    File.eraseWithLine({Start, Entry.End});
  else if (Lead == "*" && File.original().slice(Entry.End, Comment.End).ltrim(" \t") == "*/")
    File.erase({Start + static_cast<unsigned>(File.indentAt(Start).size()), Comment.End - 2});
  else
    File.erase(Entry);
}

} // namespace ndmigrate
