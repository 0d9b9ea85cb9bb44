#include "rewriters/render/SignatureEdits.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/text/ListEdits.h"
#include "rewriters/text/ParamDocs.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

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

void renumber(const NumberingAttribute &Attribute, const Candidate &Subject, EditBuffer &File) {
  std::vector<Range> Items;
  std::set<int> Written, Repeated;
  for (const auto &[Text, Param, Value] : Attribute.Numbers) {
    const int New = Value - Param + Subject.newPositionOf(Param);
    if (!Written.insert(New).second && Attribute.IsNonNull)
      Repeated.insert(static_cast<int>(Items.size()));
    else if (New != Value)
      File.replace(Text, std::to_string(New));
    Items.push_back(Text);
  }
  removeItems(Items, Repeated, File);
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
  for (const NumberingAttribute &Each : Written.Attributes)
    renumber(Each, Subject, File);
  // Otherwise every handle would convert to the class.
  if (Written.MayConvert && !Subject.IsCalledInBraces &&
      Subject.newPositionOf(static_cast<int>(Subject.Members.front()->RequiredArguments)) == 1)
    File.insert(Written.Where.Offset, "explicit ");
  rename(Subject, Written.Where, File);
}

void rename(const Candidate &Subject, const Place &Name, EditBuffer &File) {
  if (const std::string &Old = Subject.Members.front()->Name; Old != Subject.NewName)
    File.replace({Name.Offset, static_cast<unsigned>(Name.Offset + Old.size())}, Subject.NewName);
}

} // namespace ndmigrate
