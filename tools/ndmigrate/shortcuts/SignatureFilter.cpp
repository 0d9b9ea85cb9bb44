#include "tools/ndmigrate/shortcuts/SignatureFilter.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;

SignatureFilter::SignatureFilter(const Profile &Config, ArrayRef<Alias> All) : Names(Config.Names) {
  std::vector<Alias> Aliases;
  llvm::copy_if(All, std::back_inserter(Aliases), std::mem_fn(&Alias::IsPlainType));
  DataWords = withAliases({"void", withoutScope(Config.Interop.Class)}, Aliases);
  // The shape's integer can also be spelled as what it stands for.
  llvm::StringSet<> Integers = {withoutScope(Config.Shape.Integer), "long", "int64_t"};
  llvm::StringSet<> Pointers = {"add_pointer", "add_pointer_t"};
  for (const Alias &Each : Aliases) {
    if (Each.IsPointer)
      Pointers.insert(Each.Name);
    if (Each.Name == withoutScope(Config.Shape.Integer) && llvm::is_contained(Each.Words, "int") &&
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
    if (Param[At].is("decltype"))
      return true;
    if (Param[At].isOneOf({"(", "="}))
      break;
    if (Param[At].isOneOf({".", "->", "+", "-"}))
      return false;
    // An alias template may make a pointer of its argument.
    if (PointerWords.contains(Param[At].Text) &&
        llvm::any_of(Param.take_front(skipTemplateArguments(Param, At + 1)).drop_front(At + 1),
                     [&](const RawToken &Each) { return Pointees.contains(Each.Text); }))
      return true;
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
    const auto PointersTo = [&](const llvm::StringSet<> &Pointees) -> size_t {
      return llvm::count_if(Params, [&](auto Param) { return isPointerTo(Param, Pointees); });
    };
    const auto IsNamedOffset = [&](ArrayRef<RawToken> Param) {
      Param = Param.take_until([](const RawToken &Next) { return Next.is("="); });
      return Param.size() > 1 && Param.back().isWord() &&
             (Param.end()[-2].isWord() || Param.end()[-2].is("&")) &&
             hintsOf(Param.back().Text, Names).Offset;
    };
    // Tokens do not tell a pointer to numbers, so a named offset must do for one. A list
    // counts as a pointer to what its items point to.
    if (Params.size() > 1 && allowsPieces([&](ParamKind Kind) -> size_t {
          return Kind == ParamKind::Shape     ? PointersTo(ShapeWords)
                 : Kind == ParamKind::Data    ? PointersTo(DataWords)
                 : Kind == ParamKind::Integer ? llvm::any_of(Params, IsNamedOffset)
                                              : Kind == ParamKind::TypedData;
        }))
      return true;
  }
  return false;
}

} // namespace ndmigrate
