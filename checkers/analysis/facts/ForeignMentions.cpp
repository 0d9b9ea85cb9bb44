#include "checkers/analysis/facts/ForeignMentions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

namespace {

constexpr StringRef SymbolLookups = "dlopen dlsym Dlsym GetProcAddress";
constexpr StringRef BeforeExpressions =
    "return else do in of if elif while until unless match switch "
    "case when try await yield throw new not and or then go defer";

/// The last of a list may be followed by a comma.
size_t countItems(ArrayRef<RawToken> Tokens, size_t Open) {
  return llvm::count_if(itemsOf(Tokens, Open), [](auto Item) { return !Item.empty(); });
}

bool fitsArity(ArrayRef<RawToken> Tokens, size_t Open, const Function &Declared) {
  const auto Spreads = [](ArrayRef<RawToken> Item) {
    return !Item.empty() &&
           (Item.front().isOneOf({"*", "..."}) || Item.back().isOneOf({"*", "..."}));
  };
  const size_t Most = countItems(Tokens, Open);
  const size_t Fewest = Most - std::min(Most, commasInAngles(Tokens, Open));
  // The last of the types stands for a method's qualifiers.
  return llvm::any_of(itemsOf(Tokens, Open), Spreads) ||
         (Most >= Declared.RequiredArguments &&
          (Fewest < Declared.ParamTypes.size() || Declared.IsVariadic));
}

/// The name itself, or as a compiler decorates or mangles it.
bool isSymbolOf(StringRef Word, StringRef Name) {
  Word.consume_back("\\0");
  if (Word.ltrim('_').starts_with("Z") && !Word.contains(' '))
    return Word.contains(std::to_string(Name.size()) + Name.str());
  return Word.ltrim("_?").split('@').first == Name.ltrim('_');
}

} // namespace

ForeignSource::ForeignSource(StringRef Text, const ForeignLanguage &Language)
    : Text(Text), Language(&Language), Tokens(lexForeign(Text, Language)) {}

/// One step before the first token is out of range too.
const RawToken &ForeignSource::at(size_t Index) const {
  static const RawToken Nothing{";"};
  return Index < Tokens.size() ? Tokens[Index] : Nothing;
}

StringRef ForeignSource::lineUpTo(size_t At) const {
  const StringRef Before = Text.take_front(Tokens[At].Offset);
  return Before.substr(Before.rfind('\n') + 1);
}

bool ForeignSource::isMember(size_t At) const { return at(At - 1).isOneOf({".", "::", "->"}); }

bool ForeignSource::followsType(size_t At) const {
  const RawToken &Previous = at(At - 1);
  const bool EndsType = Previous.isOneOf({"*", ">", "]"}) && at(At - 2).end() == Previous.Offset &&
                        Previous.end() < Tokens[At].Offset;
  return !lineUpTo(At).trim().empty() &&
         (EndsType || (Previous.isWord() && !isListed(Previous.Text, BeforeExpressions)));
}

bool ForeignSource::isDefinition(size_t At) const {
  const bool HasDefiner = isListed(at(At - 1).Text, Language->Definers);
  if (HasDefiner && Language->DeclaresOnlyWithBody)
    return true;
  const size_t Open = skipTemplateArguments(Tokens, At + 1);
  if (!at(Open).is("(") || isMember(At))
    return false;
  const size_t Close = closerOf(Tokens, Open);
  // Go puts a method's receiver between the definer and the name.
  const StringRef FirstWord = lineUpTo(At).ltrim().split(' ').first;
  const bool HasReceiver = at(At - 1).is(")") && isListed(FirstWord, Language->Definers);
  if (!HasDefiner && !HasReceiver && !followsType(At) && !FirstWord.empty())
    return false;
  const bool HasTail = HasDefiner || HasReceiver || at(Close + 1).is("throws");
  size_t Next = Close + 1;
  while (HasTail && !at(Next).isOneOf({"{", "=", ";", "}"}) && !lineUpTo(Next).trim().empty())
    ++Next;
  return at(Next).isOneOf({"{", "=", "=>"}) && !at(Next + 1).is("extern");
}

/// Whether the source defines a function that can take the arguments of the call at At.
bool ForeignSource::isOwnFunction(size_t At, ArrayRef<size_t> All) const {
  return llvm::any_of(All, [&](size_t Other) {
    return isDefinition(Other) && (Language->DeclaresOnlyWithBody ||
                                   countItems(Tokens, skipTemplateArguments(Tokens, Other + 1)) >=
                                       countItems(Tokens, At + 1));
  });
}

ForeignSource::Verdict ForeignSource::judgeList(size_t At, ArrayRef<size_t> All,
                                                const Function &Declared) const {
  if (!fitsArity(Tokens, At + 1, Declared))
    return std::nullopt;
  if (isMember(At) && !at(At - 2).isOneOf({"self", "this", "Self", "cls"}))
    return ForeignMention::ReachesBinding;
  const bool IsDeclaration =
      Language->Definers.empty() ? followsType(At) : isListed(at(At - 1).Text, Language->Definers);
  if (IsDeclaration)
    return ForeignMention::ReachesBinding;
  if (isOwnFunction(At, All))
    return std::nullopt;
  const bool IsImported = llvm::any_of(All, [&](size_t Other) {
    return isListed(lineUpTo(Other).ltrim().split(' ').first, "import from use using");
  });
  return IsImported || isMember(At) ? ForeignMention::ReachesBinding : ForeignMention::Unexplained;
}

ForeignSource::Verdict ForeignSource::judgeName(size_t At, ArrayRef<size_t> All) const {
  const bool IsSymbol = at(At - 1).is(":") && at(At - 1).end() == Tokens[At].Offset;
  const bool IsKey = at(At + 1).is(":") && at(At + 2).isOneOf({"[", "{"});
  if (Language->UsesBareNames && (IsSymbol || IsKey))
    return ForeignMention::BindsHere;
  if (isMember(At) && (at(At + 1).is("=") || at(At - 2).isOneOf({"self", "this"})))
    return std::nullopt;
  if (isMember(At))
    return Language->HasFunctionMembers || at(At - 1).is("::")
               ? Verdict(ForeignMention::ReachesBinding)
               : std::nullopt;
  const bool IsOwn = llvm::any_of(All, [&](size_t Other) {
    return !isMember(Other) && (isDefinition(Other) || at(Other + 1).isOneOf({"=", ":"}));
  });
  if (at(At + 1).is("as"))
    return ForeignMention::ReachesBinding;
  return Language->UsesBareNames && !IsOwn ? Verdict(ForeignMention::BindsHere) : std::nullopt;
}

ForeignSource::Verdict ForeignSource::judgeString(size_t At, const Function &Declared) const {
  // Haskell names the header first.
  const auto [Header, Rest] = Tokens[At].Text.split(".h ");
  if (isSymbolOf(Rest.empty() ? Header : Rest, Declared.Name)) {
    // Where no member is a function, a key only picks an item of a map.
    const bool IsKey = at(At - 1).is("[") || at(At - 2).is("get");
    const bool IsLookedUp = (IsKey && Language->HasFunctionMembers) ||
                            containsWord(lineUpTo(At), "getattr") ||
                            isListed(at(At - 2).Text, "find lookup func getFunction getMethod");
    return IsLookedUp ? ForeignMention::ReachesBinding : ForeignMention::BindsHere;
  }
  // A prototype for a binding to read, or a call that is interpolated.
  const std::vector<RawToken> Inner = lexWithin(Tokens[At]);
  for (size_t Next = 1; Next + 1 < Inner.size(); ++Next)
    if (Inner[Next].is(Declared.Name) && Inner[Next + 1].is("(") &&
        fitsArity(Inner, Next + 1, Declared))
      return Inner[Next - 1].is(".") ? ForeignMention::ReachesBinding : ForeignMention::BindsHere;
  return std::nullopt;
}

std::vector<ForeignMention> ForeignSource::find(const Function &Declared) const {
  std::vector<size_t> Words;
  std::vector<ForeignMention> Found;
  const auto Add = [&](size_t Offset, Verdict Needs) {
    if (Needs)
      Found.push_back({static_cast<unsigned>(Offset), *Needs});
  };
  for (const auto [At, Next] : llvm::enumerate(Tokens))
    if (Next.What == RawToken::Literal && Next.Text.contains(Declared.Name))
      Add(Next.Offset + Next.Text.find(Declared.Name), judgeString(At, Declared));
    else if (Next.isWord() &&
             (Next.is(Declared.Name) ||
              (Next.Text.starts_with("_") && isMember(At) && isSymbolOf(Next.Text, Declared.Name))))
      Words.push_back(At);
  for (const size_t At : Words)
    if (!isDefinition(At))
      Add(Tokens[At].Offset,
          at(At + 1).is("(") ? judgeList(At, Words, Declared) : judgeName(At, Words));
  return Found;
}

bool ForeignSource::binds() const {
  return llvm::any_of(llvm::seq(Tokens.size()), [&](size_t At) {
    const StringRef Word = Tokens[At].Text;
    if (Tokens[At].isWord())
      return isListed(Word, Language->BindingWords) || isListed(Word, SymbolLookups);
    // JavaScript names what it imports in a string.
    const bool IsImported = at(At - 1).isOneOf({"import", "from"}) || at(At - 2).is("require");
    return IsImported && Word.contains("ffi");
  });
}

bool ForeignSource::defines(StringRef Name) const {
  return llvm::any_of(llvm::seq(Tokens.size()),
                      [&](size_t At) { return Tokens[At].is(Name) && isDefinition(At); });
}

std::set<StringRef> ForeignSource::words() const {
  std::set<StringRef> Words;
  for (const RawToken &Next : Tokens)
    if (Next.isWord())
      Words.insert(Next.Text);
    else if (Next.What == RawToken::Literal && Next.Text.contains('/'))
      Words.insert(Next.Text.rsplit('/').second.split('.').first);
  return Words;
}

} // namespace ndmigrate
