#include "rewriters/offsets/OffsetMentions.h"

#include "checkers/source/Aliases.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

/// In a file that names the field's class.
static std::vector<unsigned> mentionsOf(const OffsetField &Field, ArrayRef<RawToken> Tokens) {
  const StringRef Class = withoutScope(Field.Class);
  bool DefinesMembers = false;
  for (size_t At = 1; At + 1 < Tokens.size(); ++At)
    DefinesMembers |=
        Tokens[At].is(Class) && Tokens[At + 1].isOneOf({"::", "{", ":", "<", "final"});
  std::vector<unsigned> Offsets;
  for (size_t At = 1; At + 1 < Tokens.size(); ++At) {
    const bool IsOnObject = Tokens[At - 1].isOneOf({".", "->"});
    if (Tokens[At].is(Field.Name) && !(IsOnObject && Tokens[At + 1].is("(")) &&
        (DefinesMembers || (IsOnObject && !Field.IsPrivate)))
      Offsets.push_back(Tokens[At].Offset);
  }
  return Offsets;
}

Function asMentioned(const Callable &Declared, StringRef Name) {
  Function Made{.Name = Name.str(),
                .QualifiedName = Declared.QualifiedName,
                .RequiredArguments = Declared.RequiredArguments,
                .IsExternC = Declared.IsExternC,
                .IsMethod = !Declared.Owner.empty(),
                .IsConstructor = Declared.IsConstructor,
                .ParamTypes = Declared.ParamTypes};
  // The last entry stands for a method's qualifiers.
  Made.ParamTypes.emplace_back();
  return Made;
}

OffsetMentions::OffsetMentions(const OffsetRoles &Roles, const Lexicon &Aliases,
                               const llvm::StringSet<> &Signs)
    : Roles(Roles), ClassNames(withAliases({withoutScope(Roles.Field.Class)}, Aliases).keys()),
      Signs(Signs.keys()) {
  for (const auto &[Id, Each] : Roles.Known.Functions) {
    if (!Roles.changes(Id))
      continue;
    const llvm::StringSet<> Names =
        withAliases({Each.Name}, Each.IsConstructor ? ArrayRef<Alias>(Aliases) : ArrayRef<Alias>());
    for (const StringRef Name : Names.keys()) {
      Functions.push_back(asMentioned(Each, Name));
      Targets.emplace_back(Functions.back(), Aliases);
    }
  }
}

std::map<unsigned, std::string> OffsetMentions::findIn(StringRef Text) const {
  const bool NamesClass = ClassNames.isIn(Text);
  // Without the class in sight, a call of the array's accessor is just that.
  const auto MayBeMeant = [&](const MentionTarget &Each) {
    const Function &Target = Each.Declared;
    const bool NeedsObject = StringRef(Target.QualifiedName).starts_with(Roles.Field.Class + "::");
    return containsWord(Text, Target.Name) &&
           (NamesClass || !NeedsObject ||
            (Target.Name != Roles.Config.Array.Offset.name() && Signs.isIn(Text)));
  };
  std::map<unsigned, std::string> Found;
  if (!NamesClass && llvm::none_of(Targets, MayBeMeant))
    return Found;
  const std::vector<RawToken> Tokens = lexFile(Text);
  if (NamesClass)
    for (const unsigned Offset : mentionsOf(Roles.Field, Tokens))
      Found[Offset] = Roles.Field.Name;
  const MentionFinder Finder(Tokens);
  for (const MentionTarget &Each : llvm::make_filter_range(Targets, MayBeMeant))
    for (const unsigned Offset : Finder.find(Each))
      Found[Offset] = Each.Declared.Name;
  return Found;
}

} // namespace ndmigrate
