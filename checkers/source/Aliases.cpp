#include "checkers/source/Aliases.h"

#include "checkers/source/Definitions.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

namespace {

bool isPlainType(ArrayRef<RawToken> Tokens) {
  return llvm::all_of(Tokens, [](const RawToken &Next) {
    return (Next.isWord() && !Next.is("typename")) || Next.isOneOf({"::", "*", ","});
  });
}

Alias aliasOf(const RawToken &Name, ArrayRef<RawToken> DefinitionWords) {
  Alias Result{.Name = Name.Text.str(),
               .IsPlainType = isPlainType(
                   DefinitionWords.take_until([](const RawToken &Next) { return Next.is("["); }))};
  for (size_t At = 0; At < DefinitionWords.size();
       At = skipTemplateArguments(DefinitionWords, At + 1)) {
    Result.IsPointer |= DefinitionWords[At].isOneOf({"*", "["});
    Result.IsList |= DefinitionWords[At].is(",");
    if (DefinitionWords[At].isWord())
      Result.Words.push_back(DefinitionWords[At].Text.str());
  }
  return Result;
}

void addAliases(ArrayRef<RawToken> From, std::vector<Alias> &Into) {
  const auto Statement = [&] {
    return From.take_until([](const RawToken &Next) { return Next.isOneOf({";", "{", "("}); });
  };
  if (From.size() < 4)
    return;
  if (From[0].StartsDirective && From[1].is("define") && From[3].Offset != From[2].end()) {
    Into.push_back(aliasOf(From[2], From.drop_front(3).take_while([](const RawToken &Next) {
      return Next.InDirective && !Next.StartsDirective;
    })));
  } else if (From[0].isOneOf({"using", "namespace"}) && From[2].is("=")) {
    Into.push_back(aliasOf(From[1], Statement().drop_front(3)));
  } else if (const std::optional<ClassHead> Class = classHeadAt(From, 0)) {
    if (Class->BasesAt < Class->BodyAt && !Class->Name.empty())
      Into.push_back(
          aliasOf({Class->Name}, From.slice(Class->BasesAt, Class->BodyAt - Class->BasesAt)));
  } else if (From[0].is("typedef")) {
    const ArrayRef<RawToken> Whole = Statement();
    for (size_t At = 1; At < Whole.size(); ++At)
      if (Whole[At].isWord() && At + 1 < From.size() && From[At + 1].isOneOf({";", ",", "["}))
        Into.push_back(aliasOf(Whole[At], Whole));
  }
}

} // namespace

std::vector<Alias> aliasesIn(ArrayRef<RawToken> Tokens) {
  std::vector<Alias> Aliases;
  for (; !Tokens.empty(); Tokens = Tokens.drop_front())
    addAliases(Tokens, Aliases);
  return Aliases;
}

AliasIndex::AliasIndex(ArrayRef<Alias> Aliases) {
  for (const Alias &Each : Aliases)
    for (const std::string &Word : Each.Words)
      ByWord[Word].push_back(Each.Name);
}

llvm::StringSet<> AliasIndex::close(llvm::StringSet<> Names) const {
  for (std::vector<StringRef> Pending(Names.keys().begin(), Names.keys().end());
       !Pending.empty();) {
    const auto Found = ByWord.find(Pending.back());
    Pending.pop_back();
    if (Found == ByWord.end())
      continue;
    for (const std::string &Name : Found->second)
      if (Names.insert(Name).second)
        Pending.emplace_back(Name);
  }
  return Names;
}

llvm::StringSet<> withAliases(llvm::StringSet<> Names, ArrayRef<Alias> Aliases) {
  return AliasIndex(Aliases).close(std::move(Names));
}

} // namespace ndmigrate
