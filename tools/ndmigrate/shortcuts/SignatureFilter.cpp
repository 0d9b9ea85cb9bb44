#include "tools/ndmigrate/shortcuts/SignatureFilter.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

namespace {

StringRef unqualified(StringRef Name) { return Name.substr(Name.find_last_of(": ") + 1); }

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
  } else if (From[0].isOneOf({"class", "struct"})) {
    const auto Head = Statement().take_until([](const RawToken &Next) { return Next.is(":"); });
    if (Head.size() < Statement().size())
      Into.push_back(aliasOf(Head.back().is("final") ? Head[Head.size() - 2] : Head.back(),
                             Statement().drop_front(Head.size())));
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

llvm::StringSet<> withAliases(llvm::StringSet<> Names, ArrayRef<Alias> Aliases) {
  for (bool Grew = true; Grew;) {
    Grew = false;
    for (const Alias &Each : Aliases)
      if (llvm::any_of(Each.Words, [&](StringRef Word) { return Names.contains(Word); }))
        Grew |= Names.insert(Each.Name).second;
  }
  return Names;
}

SignatureFilter::SignatureFilter(const Profile &Config, ArrayRef<Alias> All) : Names(Config.Names) {
  std::vector<Alias> Aliases;
  llvm::copy_if(All, std::back_inserter(Aliases), std::mem_fn(&Alias::IsPlainType));
  DataWords = withAliases({"void", unqualified(Config.Interop.Class)}, Aliases);
  // The shape's integer can also be spelled as what it stands for.
  llvm::StringSet<> Integers = {unqualified(Config.Shape.Integer), "long", "int64_t"};
  llvm::StringSet<> Pointers;
  for (const Alias &Each : Aliases) {
    if (Each.IsPointer)
      Pointers.insert(Each.Name);
    if (Each.Name == unqualified(Config.Shape.Integer) && llvm::is_contained(Each.Words, "int") &&
        !llvm::is_contained(Each.Words, "long"))
      Integers.insert("int");
  }
  ShapeWords = withAliases(Integers, Aliases);
  PointerWords = withAliases(Pointers, Aliases);
}

bool SignatureFilter::isPointerTo(ArrayRef<RawToken> Param,
                                  const llvm::StringSet<> &Pointees) const {
  bool HasPointee = false, IsPointer = false;
  for (size_t At = 0; At < Param.size(); At = skipTemplateArguments(Param, At + 1)) {
    if (Param[At].isOneOf({"(", "="}))
      break;
    if (Param[At].isOneOf({".", "->", "+", "-"}))
      return false;
    // The word after "*" is the parameter's name.
    const bool IsPointee = !IsPointer && Pointees.contains(Param[At].Text);
    HasPointee |= IsPointee;
    IsPointer |= (HasPointee && Param[At].isOneOf({"*", "["})) ||
                 (IsPointee && PointerWords.contains(Param[At].Text));
  }
  return HasPointee && IsPointer;
}

bool SignatureFilter::mayDeclareGroup(ArrayRef<RawToken> Tokens) const {
  for (size_t At = 0; At < Tokens.size(); ++At) {
    if (!Tokens[At].is("("))
      continue;
    const auto Params = itemsOf(Tokens, At);
    const auto HasPointerTo = [&](const llvm::StringSet<> &Pointees) {
      return llvm::any_of(Params, [&](auto Param) { return isPointerTo(Param, Pointees); });
    };
    const auto IsNamedOffset = [&](ArrayRef<RawToken> Param) {
      Param = Param.take_until([](const RawToken &Next) { return Next.is("="); });
      return Param.size() > 1 && Param.back().isWord() &&
             (Param.end()[-2].isWord() || Param.end()[-2].is("&")) &&
             hintsOf(Param.back().Text, Names).Offset;
    };
    if (HasPointerTo(ShapeWords) &&
        (HasPointerTo(DataWords) || llvm::any_of(Params, IsNamedOffset)))
      return true;
  }
  return false;
}

} // namespace ndmigrate
