#include "checkers/analysis/facts/Mentions.h"

#include "checkers/source/Definitions.h"
#include "checkers/source/MacroExpansion.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

static constexpr std::array<StringRef, 5> SymbolLookups = {"asm", "alias", "weakref", "dlsym",
                                                           "GetProcAddress"};
/// Beyond these, a name that a macro is given is judged as it stands.
static constexpr size_t MostExpansions = 64, LongestExpansion = 1U << 16U;

/// The named classes and namespaces that a function is in, outermost first.
static Strings scopesOf(StringRef QualifiedName) {
  std::string Plain;
  int Depth = 0;
  for (const char Next : QualifiedName) {
    Depth += Next == '<' || Next == '(';
    if (Depth == 0)
      Plain += Next;
    Depth -= Next == '>' || Next == ')';
  }
  llvm::SmallVector<StringRef> Scopes;
  StringRef(Plain).split(Scopes, "::", /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return {Scopes.begin(), Scopes.end() - !Scopes.empty()};
}

MentionTarget::MentionTarget(const Function &Declared, const Lexicon &Names)
    : Declared(Declared), Names(Names) {
  const Strings Scopes = scopesOf(Declared.QualifiedName);
  for (const std::string &Scope : ArrayRef(Scopes).take_back(Declared.IsConstructor ? 2 : 1))
    Owners.insert(Scope);
  if (!Declared.IsMethod) {
    Owners.insert("::" + Declared.Name);
    Owners = withAliases(Owners, Names.Imports);
  }
  Owners = Names.withAliases(Owners);
  for (const Lexicon::Pasting &Each : Names.Pastings)
    if (StringRef Rest = Declared.Name;
        Rest.consume_front(Each.Prefix) && Rest.consume_back(Each.Suffix) && !Rest.empty())
      Pastings.insert({Each.Macro, Rest.str()});
}

MentionFinder::MentionFinder(ArrayRef<RawToken> Tokens) : Tokens(Tokens) {
  std::vector<Context> Open(1);
  bool InInclude = false;
  for (size_t At = 0; At < Tokens.size(); ++At) {
    const RawToken &Next = Tokens[At];
    Contexts.push_back(Next.InDirective ? Context{.InFunction = true} : Open.back());
    InInclude = Next.InDirective && !Next.StartsDirective &&
                (InInclude ||
                 (before(At).StartsDirective && Next.isOneOf({"include", "error", "warning"})));
    if (Next.isWord() && !InInclude)
      Words[Next.Text].push_back(At);
    else if (Next.What == RawToken::Literal && At >= 2)
      Literals[Next.Text.trim('"')].push_back(At);
    else if (Next.is("{") && !Next.InDirective)
      Open.push_back(contextOpenedAt(At, Open.back()));
    else if (Next.is("}") && !Next.InDirective && Open.size() > 1)
      Open.pop_back();
  }
}

const RawToken &MentionFinder::before(size_t At, size_t Steps) const {
  static const RawToken Nothing{";"};
  return At < Steps ? Nothing : Tokens[At - Steps];
}

MentionFinder::Context MentionFinder::contextOpenedAt(size_t Brace, Context Outer) const {
  if (Outer.InFunction)
    return Outer;
  size_t At = Brace;
  while (!before(At).isOneOf({";", "{", "}"}) && !before(At).InDirective)
    --At;
  for (; At < Brace; At = skipTemplateArguments(Tokens, At + 1)) {
    if (const std::optional<ClassHead> Class = classHeadAt(Tokens, At);
        Class && Class->BodyAt == Brace)
      return {Class->Name.empty() ? Outer.Owner : Class->Name};
    if (Tokens[At].is("namespace")) {
      const auto Path = Tokens.slice(At + 1, Brace - At - 1).take_until([](const RawToken &Next) {
        return Next.is("__attribute__");
      });
      return {!Path.empty() && Path.back().isWord() ? Path.back().Text : Outer.Owner};
    }
    if (Tokens[At].is("(")) {
      const StringRef Qualifier = qualifierOf(At - 1);
      return {Qualifier.empty() ? Outer.Owner : Qualifier, true};
    }
  }
  return Outer;
}

StringRef MentionFinder::qualifierOf(size_t At) const {
  if (At >= Tokens.size() || !before(At).is("::"))
    return "";
  size_t Steps = 2;
  for (long Depth = 0; Steps <= At && (Depth > 0 || before(At, Steps).Text.ends_with(">")); ++Steps)
    if (!before(At, Steps).is("->"))
      Depth +=
          static_cast<long>(before(At, Steps).Text.count('>') - before(At, Steps).Text.count('<'));
  const RawToken &Name = before(At, Steps);
  // In "void ::f" and "return ::f" the word before is no qualifier.
  const bool IsAttached = Name.isWord() && before(At, Steps - 1).Offset == Name.end();
  return IsAttached ? Name.Text : "";
}

bool MentionFinder::followsType(size_t At) const {
  while (before(At).isOneOf({"*", "&", "&&"}))
    --At;
  const RawToken &Previous = before(At);
  return Previous.isOneOf({">", ">>"}) ||
         (Previous.isWord() && Previous.InDirective == Tokens[At].InDirective &&
          !Previous.isOneOf(
              {"return", "else", "do", "throw", "case", "new", "using", "template"}) &&
          !before(At, 2).is("define"));
}

bool MentionFinder::hasOtherArity(size_t Open, const MentionTarget &Target) const {
  const size_t Most = itemsOf(Tokens, Open).size();
  const ArrayRef<RawToken> Inside = Tokens.slice(Open + 1, closerOf(Tokens, Open) - Open - 1);
  for (size_t At = 0; At < Inside.size(); ++At) {
    if (Inside[At].StartsDirective || Inside[At].isOneOf({"...", "__VA_ARGS__"}) ||
        Target.Names.mayExpandToList(Inside[At].Text))
      return false;
    if (Inside[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Inside, At);
  }
  const size_t Fewest = Most - std::min(Most, commasInAngles(Tokens, Open));
  return Most < Target.Declared.RequiredArguments ||
         (Fewest >= Target.Declared.ParamTypes.size() && !Target.Declared.IsVariadic);
}

bool MentionFinder::hasOtherOwner(size_t At, ArrayRef<size_t> All,
                                  const MentionTarget &Target) const {
  const Function &Declared = Target.Declared;
  const size_t Start = At - before(At).is("template");
  if (before(Start).isOneOf({".", "->"}))
    return !Declared.IsMethod;
  if (const StringRef Qualifier = qualifierOf(Start); !Qualifier.empty()) {
    // A template may be handed a class, but no namespace. Only a class has members defined for it.
    const auto IsDefined = [&](size_t Other) { return definesFor(Other, Qualifier); };
    return !Target.Owners.contains(Qualifier) &&
           (!Declared.IsMethod || Declared.IsConstructor || Target.Names.isSettled(Qualifier) ||
            llvm::any_of(All, IsDefined));
  }
  if (before(Start).is("::"))
    return false;
  if (Around.IsHidden)
    return true;
  // An unqualified name belongs to the enclosing class or namespace, if that declares it.
  const StringRef Owner = Contexts[At].Owner;
  // A class whose base is a template's parameter may override anything.
  if (Declared.IsVirtual && !Target.Names.isSettled(Owner))
    return false;
  // Any namespace may declare a function with C linkage again, but no class can.
  return !Owner.empty() && !Target.Owners.contains(Owner) &&
         (!Declared.IsExternC || Target.Names.isClass(Owner)) &&
         llvm::any_of(All, [&](size_t Other) { return declaresIn(Other, Owner); });
}

bool MentionFinder::declaresIn(size_t At, StringRef Owner) const {
  if (Contexts[At].InFunction)
    return false;
  if (before(At).is("::"))
    return qualifierOf(At) == Owner;
  size_t Start = At;
  while (!before(Start).isOneOf({";", "{", "}", "friend"}))
    --Start;
  return Contexts[At].Owner == Owner && followsType(At) && !before(Start).is("friend");
}

bool MentionFinder::definesFor(size_t At, StringRef Class) const {
  const size_t Close = closerOf(Tokens, At + 1);
  return !Contexts[At].InFunction && qualifierOf(At) == Class && Close + 1 < Tokens.size() &&
         Tokens[At + 1].is("(") && Tokens[Close + 1].isOneOf({"{", "const", "noexcept"});
}

/// Whether the name at Declared declares a variable that is in scope at At.
bool MentionFinder::isVariableAt(size_t Declared, size_t At) const {
  if (!followsType(Declared) || before(Declared).is("&") || Declared + 1 == Tokens.size() ||
      !Tokens[Declared + 1].isOneOf({"=", ";", ",", ")", "[", "{", ":"}))
    return false;
  // A parameter, or a variable of a loop, lasts to the end of the statement or body that follows.
  bool IsParameter = false;
  int Parentheses = 0, Braces = 0;
  size_t End = Declared;
  for (; End < Tokens.size() && Braces >= 0; ++End) {
    Parentheses += Tokens[End].is("(") - Tokens[End].is(")");
    Braces += Tokens[End].is("{") - Tokens[End].is("}");
    IsParameter |= Parentheses < 0;
    if (IsParameter && Braces == 0 && Tokens[End].isOneOf({";", "}"}))
      break;
  }
  const Context &Home = Contexts[Declared];
  return (Declared <= At && At < End) || (!IsParameter && !Home.InFunction && !Home.Owner.empty() &&
                                          Home.Owner == Contexts[At].Owner);
}

bool MentionFinder::mayMean(size_t At, ArrayRef<size_t> All, const MentionTarget &Target) const {
  if (hasOtherOwner(At, All, Target))
    return false;
  size_t Next = skipTemplateArguments(Tokens, skipTemplateArguments(Tokens, At + 1));
  const auto NextIs = [&](std::initializer_list<StringRef> Spellings) {
    return Next < Tokens.size() && Tokens[Next].isOneOf(Spellings);
  };
  if (Target.Declared.IsConstructor) {
    Next += Next < Tokens.size() && Tokens[Next].isWord();
    Next += NextIs({"=", ">"});
    return NextIs({"(", "{"}) && !before(At).isOneOf({"class", "struct", "public"}) &&
           !hasOtherArity(Next, Target);
  }
  if (NextIs({"("}))
    return !hasOtherArity(Next, Target);
  if (NextIs({"::", ".", "->", "[", "=", "{"}) ||
      (NextIs({":"}) && !before(At).isOneOf({"?", "&", "::"})))
    return false;
  if (Around.IsClass && before(At).is("<") && NextIs({">", ">>"}))
    return false;
  // A macro may put a method and its arguments together.
  if (before(At).isOneOf({".", "->"}) && !Tokens[At].InDirective)
    return NextIs({",", ")"}) && Next + 1 < Tokens.size() && Tokens[Next + 1].is("(") &&
           !hasOtherArity(Next + 1, Target);
  return before(At).is("::") ||
         llvm::none_of(All, [&](size_t Other) { return isVariableAt(Other, At); });
}

bool MentionFinder::namesClass(size_t At) const {
  if (At + 1 == Tokens.size())
    return false;
  // An attribute may stand between.
  const bool FollowsKey =
      before(At).isOneOf({"class", "struct"}) || before(At, 2).isOneOf({"class", "struct"});
  return Tokens[At + 1].is("::") || (FollowsKey && Tokens[At + 1].isOneOf({":", "{", "final"}));
}

/// One for each definition of the macro that has the token as a whole argument, and uses it.
std::optional<Strings> MentionFinder::expansionsWith(size_t At, const Lexicon &Names) const {
  if (!before(At).isOneOf({"(", ","}) || At + 1 == Tokens.size() ||
      !Tokens[At + 1].isOneOf({",", ")"}))
    return std::nullopt;
  size_t Open = At;
  for (int Depth = 0; Open > 0 && Depth >= 0; --Open)
    Depth += before(Open).isOneOf({")", "]", "}"}) - before(Open).isOneOf({"(", "[", "{"});
  const StringRef Macro = before(Open).Text;
  if (!Tokens[Open].is("(") || before(Open, 2).is("define") || !Names.MacroTexts.contains(Macro) ||
      llvm::any_of(Names.Aliases, [&](const Alias &Each) { return Each.Name == Macro; }))
    return std::nullopt;
  const std::vector<ArrayRef<RawToken>> Arguments = itemsOf(Tokens, Open);
  const size_t Own =
      std::ranges::find(Arguments, &Tokens[At], &ArrayRef<RawToken>::data) - Arguments.begin();
  Strings Texts;
  for (const std::string &Definition : Names.MacroTexts.at(Macro)) {
    const std::optional<MacroExpansion> Expanded = expandMacro(Definition, Arguments);
    if (!Expanded || Own == Arguments.size() || Expanded->Text.size() > LongestExpansion)
      return std::nullopt;
    if (Expanded->UsesArgument[Own])
      Texts.push_back(Expanded->Text);
  }
  // A macro that drops its argument often stands in for a function that takes it.
  return Texts.empty() ? std::nullopt : std::optional(Texts);
}

bool MentionFinder::mayMeanThroughMacros(size_t At, ArrayRef<size_t> All,
                                         const MentionTarget &Target) const {
  const bool AsItStands = mayMean(At, All, Target);
  size_t OwnAllowance = MostExpansions;
  size_t &Left = Around.ExpansionsLeft ? *Around.ExpansionsLeft : OwnAllowance;
  const std::optional<Strings> Texts =
      Target.Declared.IsConstructor ? std::nullopt : expansionsWith(At, Target.Names);
  if (!Texts || Texts->size() > Left)
    return AsItStands;
  Left -= Texts->size();
  const bool LooksUpSymbols =
      Around.LooksUpSymbols || llvm::any_of(Words.keys(), [](StringRef Word) {
        return llvm::is_contained(SymbolLookups, Word.trim('_'));
      });
  return llvm::any_of(*Texts, [&](const std::string &Text) {
    // As a macro's body, since anything may stand before and after it.
    const std::string Line = "#define _ " + Text;
    const std::vector<RawToken> Expansion = lexFile(Line);
    MentionFinder Within(Expansion);
    const bool IsClass = llvm::any_of(Within.Words.lookup(Target.Declared.Name),
                                      [&](size_t Each) { return Within.namesClass(Each); });
    Within.Around = {!AsItStands, Around.IsClass || IsClass, LooksUpSymbols, &Left};
    return !Within.find(Target).empty();
  });
}

std::vector<StringRef> MentionFinder::words() const {
  std::vector<StringRef> All(Words.keys().begin(), Words.keys().end());
  llvm::append_range(All, Literals.keys());
  return All;
}

std::vector<unsigned> MentionFinder::find(const MentionTarget &Target) const {
  std::vector<unsigned> Offsets;
  const auto All = Words.find(Target.Declared.Name);
  if (All != Words.end())
    for (const size_t At : All->second)
      if (mayMeanThroughMacros(At, All->second, Target))
        Offsets.push_back(Tokens[At].Offset);
  for (const size_t At : Literals.lookup(Target.Declared.Name))
    if (namesSymbol(At, Target.Declared))
      Offsets.push_back(Tokens[At].Offset);
  for (const auto &[Macro, Rest] : Target.Pastings)
    for (const size_t At : Words.lookup(Macro))
      if (At + 1 < Tokens.size() && Tokens[At + 1].is("(") &&
          llvm::any_of(itemsOf(Tokens, At + 1), [&](ArrayRef<RawToken> Item) {
            return Item.size() == 1 && Item[0].is(Rest);
          }))
        Offsets.push_back(Tokens[At].Offset);
  return Offsets;
}

/// A string that gives the linker or the loader the name of a function with C linkage.
bool MentionFinder::namesSymbol(size_t At, const Function &Declared) const {
  if (!Declared.IsExternC)
    return false;
  if (Around.LooksUpSymbols && !Around.IsHidden && !Around.IsClass)
    return true;
  size_t Open = At;
  for (int Depth = 0; Open > 0 && Depth >= 0 && !before(Open).is(";"); --Open)
    Depth += before(Open).is(")") - before(Open).is("(");
  return llvm::is_contained(SymbolLookups, before(Open).Text.trim('_'));
}

bool MentionFinder::declaresWith(StringRef Name, ArrayRef<StringRef> Types) const {
  return llvm::any_of(Words.lookup(Name), [&](size_t At) {
    return !Contexts[At].InFunction && At + 1 < Tokens.size() && Tokens[At + 1].is("(") &&
           llvm::any_of(Tokens.slice(At + 1, closerOf(Tokens, At + 1) - At - 1),
                        [&](const RawToken &Next) { return llvm::is_contained(Types, Next.Text); });
  });
}

size_t MentionFinder::indexOf(unsigned Offset) const {
  return std::ranges::lower_bound(Tokens, Offset, {}, &RawToken::Offset) - Tokens.begin();
}

bool MentionFinder::isDefinition(unsigned Offset) const {
  const size_t At = indexOf(Offset), Open = skipTemplateArguments(Tokens, At + 1);
  if (Open >= Tokens.size() || Contexts[At].InFunction || !Tokens[Open].is("("))
    return false;
  const ArrayRef<RawToken> Rest =
      Tokens.drop_front(closerOf(Tokens, Open)).drop_until([](const RawToken &Next) {
        return Next.isOneOf({"{", ":", ";", ",", "="});
      });
  return !Rest.empty() && Rest.front().isOneOf({"{", ":"});
}

bool MentionFinder::isCall(unsigned Offset) const {
  const size_t At = indexOf(Offset);
  const size_t Next = skipTemplateArguments(Tokens, At + 1);
  return Contexts[At].InFunction && !followsType(At) && Next < Tokens.size() &&
         Tokens[Next].is("(");
}

} // namespace ndmigrate
