#include "rewriters/SignatureEdits.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/ListEdits.h"
#include "rewriters/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// One "@param" with the lines that continue it.
struct ParamDoc {
  Range Whole, Name;
};

bool continuesEntry(StringRef Line) {
  Line = Line.ltrim(" \t/*!").trim();
  return !Line.empty() && !Line.starts_with("@") && !Line.starts_with("\\");
}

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
    const StringRef Name = Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
    const auto NameAt = static_cast<unsigned>(Name.data() - Text.data());
    size_t End = File.lineEnd(At);
    for (size_t Next = Text.find('\n', End) + 1;
         Next > End && Next < Limit && continuesEntry(Text.slice(Next, File.lineEnd(Next)));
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
  else
    File.erase(Entry);
}

/// Comments outlive renames, so an entry for a parameter that is gone goes by its name's meaning.
bool documents(StringRef Name, const Group &Parts, const Declaration &Written,
               const NameWords &Words) {
  const auto Named = llvm::find_if(Written.Params, [&](auto &Param) { return Param.Name == Name; });
  if (Named != Written.Params.end())
    return Parts.parts().contains(static_cast<int>(Named - Written.Params.begin()));
  const NameHints Hints = hintsOf(Name, Words);
  return !Hints.Stem.empty() && Hints.Stem == arrayNameOf(Parts, Written, Words);
}

void rewriteComment(const Group &Parts, const std::string &HandleName, const Declaration &Written,
                    const NameWords &Words, EditBuffer &File) {
  const auto NameOf = [&](const ParamDoc &Doc) {
    return File.original().slice(Doc.Name.Begin, Doc.Name.End);
  };
  std::vector<ParamDoc> Docs = paramDocsIn(*Written.Comment, File);
  llvm::erase_if(Docs, [&](auto &Doc) { return !documents(NameOf(Doc), Parts, Written, Words); });
  auto Kept = llvm::find_if(
      Docs, [&](const ParamDoc &Doc) { return NameOf(Doc) == Written.Params[Parts.Data].Name; });
  if (Kept == Docs.end())
    Kept = Docs.begin();
  for (const ParamDoc &Doc : Docs)
    if (&Doc != &*Kept)
      eraseDoc(Doc.Whole, *Written.Comment, File);
    else if (NameOf(Doc) != HandleName)
      File.replace(Doc.Name, HandleName);
}

} // namespace

void rewriteSignature(const Candidate &Subject, const Declaration &Written, const NamePool &Names,
                      const Profile &Config, EditBuffer &File) {
  std::set<int> Removed;
  for (const auto [Index, Array] : llvm::enumerate(Subject.Handles)) {
    const Group &Parts = Array.Parts;
    const std::string &Name = Names.handle(Index);
    const bool IsOptional = Written.Params[Parts.Data].HasDefault;
    File.replace(Written.Params[Parts.Data].Whole, typeOf(Array, Config) +
                                                       (Name.empty() ? "" : " " + Name) +
                                                       (IsOptional ? " = nullptr" : ""));
    Removed.merge(Parts.parts());
    Removed.erase(Parts.Data);
    if (Written.Comment && !Name.empty())
      rewriteComment(Parts, Name, Written, Config.Names, File);
  }
  std::vector<Range> Items;
  Items.reserve(Written.Params.size());
  for (const WrittenParam &Param : Written.Params)
    Items.push_back(Param.Whole);
  removeItems(Items, Removed, File);
  rename(Subject, Written.Where, File);
}

void rename(const Candidate &Subject, const Place &Name, EditBuffer &File) {
  if (const std::string &Old = Subject.Members.front()->Name; Old != Subject.NewName)
    File.replace({Name.Offset, static_cast<unsigned>(Name.Offset + Old.size())}, Subject.NewName);
}

} // namespace ndmigrate
