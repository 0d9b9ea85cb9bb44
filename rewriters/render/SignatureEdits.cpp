#include "rewriters/render/SignatureEdits.h"

#include "rewriters/render/CommentEdits.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/text/ListEdits.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

namespace {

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
  }
  rewriteComment(Subject, Written, Names, Config.Names, File);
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
