#include "checkers/analysis/ast/Attributes.h"

#include "checkers/source/Tokens.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

using Tokens = ArrayRef<RawToken>;

bool isNumber(const RawToken &Next) { return llvm::isDigit(Next.Text.front()); }

/// By tokens, since Clang drops those that only GCC knows.
bool numbersParameters(StringRef Attribute) {
  return llvm::is_contained({"nonnull", "nonnull_if_nonzero", "format", "format_arg", "alloc_size",
                             "alloc_align", "access", "fd_arg", "fd_arg_read", "fd_arg_write",
                             "null_terminated_string_arg"},
                            Attribute.trim('_'));
}

bool hasOtherNumbers(StringRef Word) {
  return llvm::is_contained({"attribute", "declspec", "decltype", "noexcept", "alignas", "aligned",
                             "optimize", "sentinel", "regparm", "launch_bounds", "requires"},
                            Word.trim('_'));
}

/// From the end of what stands before the declaration, to its initialisers, body or semicolon.
std::vector<RawToken> headOf(const Declaration &Written, Range Parens, StringRef Text) {
  const size_t Before = Text.take_front(Written.Begin).find_last_of(";{}");
  const unsigned LineAfter =
      Before == StringRef::npos ? 0 : std::min<size_t>(Text.find('\n', Before), Written.Begin);
  const size_t Stop = std::min(Text.find_first_of(";{", Parens.End), Text.size());
  std::vector<RawToken> All = lexRange(Text, {LineAfter, static_cast<unsigned>(Stop)});
  llvm::erase_if(All, std::mem_fn(&RawToken::InDirective));
  All.erase(llvm::find_if(All,
                          [&](const RawToken &Next) {
                            return Next.Offset >= Parens.End && Next.isOneOf({":", "try"});
                          }),
            All.end());
  // Another declarator may follow.
  for (size_t At = 0; At < All.size(); ++At)
    if (All[At].isOneOf({"(", "["}))
      At = closerOf(All, At);
    else if (All[At].is("<") && All[At].Offset >= Parens.End)
      At = std::max(At, skipTemplateArguments(All, At) - 1);
    else if (All[At].is(",") && All[At].Offset >= Parens.End)
      All.resize(At);
  return All;
}

std::optional<NumberingAttribute> readAttribute(Tokens Head, size_t Name, int FirstNumber) {
  NumberingAttribute Result{.IsNonNull = Head[Name].Text.trim('_') == "nonnull"};
  for (const auto [Index, Item] : llvm::enumerate(itemsOf(Head, Name + 1))) {
    int Number = 0;
    if (Item.size() == 1 && Index == 0 && Item[0].isWord() &&
        llvm::is_contained({"format", "access"}, Head[Name].Text.trim('_')))
      continue;
    if (Item.size() != 1 || Item[0].Text.getAsInteger(10, Number))
      return std::nullopt;
    if (Number >= FirstNumber)
      Result.Numbers.push_back({{Item[0].Offset, Item[0].end()}, Number - FirstNumber, Number});
  }
  return Result;
}

} // namespace

bool readHead(const FunctionDecl &Declared, Range Parens, const Locator &Places,
              Declaration &Into) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  const int FirstNumber = Method && Method->isInstance() ? 2 : 1;
  const std::vector<RawToken> Head = headOf(Into, Parens, Places.text());
  for (size_t At = 0; At < Head.size(); ++At) {
    const RawToken &Word = Head[At];
    const auto NextIs = [&](StringRef Text) {
      return At + 1 < Head.size() && Head[At + 1].is(Text);
    };
    for (const auto [Index, Param] : llvm::enumerate(Into.Params))
      if (Word.Offset > Param.Whole.End && Word.is(Param.Name) && !NextIs("::") &&
          !Head[At - 1].isOneOf({"::", ".", "->"}))
        Into.NamedInHead.insert(static_cast<int>(Index));
    if (!Word.isWord() || !NextIs("(") || Head[At + 1].Offset == Parens.Begin ||
        Parens.contains(Word.Offset) || hasOtherNumbers(Word.Text))
      continue;
    if (numbersParameters(Word.Text)) {
      const std::optional<NumberingAttribute> Read = readAttribute(Head, At, FirstNumber);
      if (!Read)
        return false;
      Into.Attributes.push_back(*Read);
    } else {
      // A macro may stand for such an attribute with another compiler.
      const size_t Close = closerOf(Head, At + 1);
      const bool TouchesHead = Word.Offset >= Into.Begin || Close + 1 >= Head.size() ||
                               Head[Close + 1].Offset == Into.Begin;
      if (TouchesHead && llvm::any_of(itemsOf(Head, At + 1), [](Tokens Item) {
            return Item.size() == 1 && isNumber(Item[0]);
          }))
        return false;
    }
  }
  return llvm::none_of(Declared.attrs(), [&](const Attr *Each) {
    const auto *NonNull = dyn_cast<NonNullAttr>(Each);
    return isa<NonNullAttr, FormatAttr, FormatArgAttr, AllocSizeAttr, AllocAlignAttr>(Each) &&
           !(NonNull && NonNull->args_size() == 0) && !Each->isInherited() && !Each->isImplicit() &&
           Each->getLocation().isMacroID();
  });
}

} // namespace ndmigrate
