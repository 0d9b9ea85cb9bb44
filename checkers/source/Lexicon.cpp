#include "checkers/source/Lexicon.h"

#include "checkers/source/Definitions.h"
#include "checkers/source/MacroExpansion.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

namespace {

ArrayRef<RawToken> upTo(ArrayRef<RawToken> From, std::initializer_list<StringRef> Ends) {
  return From.take_until([&](const RawToken &Next) { return Next.isOneOf(Ends); });
}

/// Line starts at the macro's name.
void addPastings(ArrayRef<RawToken> Line, Lexicon &Into) {
  const size_t Close = closerOf(Line, 1);
  const auto IsParameter = [&](const RawToken &Word) {
    return llvm::any_of(Line.take_front(Close), [&](auto &Each) { return Each.is(Word.Text); });
  };
  const auto PastedAt = [&](size_t Operator, size_t Word) {
    return Word < Line.size() && Line[Operator].is("##") && !IsParameter(Line[Word])
               ? Line[Word].Text.str()
               : "";
  };
  for (size_t At = Close + 1; At < Line.size(); ++At)
    if (const Lexicon::Pasting Found{Line[0].Text.str(), PastedAt(At - 1, At - 2),
                                     PastedAt(At + 1, At + 2)};
        Line[At].isWord() && IsParameter(Line[At]) && !(Found.Prefix + Found.Suffix).empty())
      Into.Pastings.push_back(Found);
}

Alias macroOf(ArrayRef<RawToken> Line) {
  Alias Result{Line.front().Text.str()};
  for (size_t At = closerOf(Line, 1) + 1; At < Line.size(); ++At) {
    Result.IsList |= Line[At].isOneOf({",", "__VA_ARGS__"});
    if (Line[At].isWord())
      Result.Words.push_back(Line[At].Text.str());
    else if (Line[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Line, At);
  }
  return Result;
}

/// From starts at "class" or the like.
void addClass(ArrayRef<RawToken> From, Lexicon &Into) {
  const ArrayRef<RawToken> Head = upTo(From, {";", "{", ":", "<", ",", ">", ">>", "=", "("});
  if (Head.size() > 1 && Head.size() < From.size() &&
      From[Head.size()].isOneOf({",", ">", ">>", "="}))
    Into.TemplateParameters.insert(Head.back().Text);
  else if (const std::optional<ClassHead> Class = classHeadAt(From, 0);
           Class && !Class->Name.empty())
    Into.Scopes.insert(Class->Name);
}

/// Gives the namespace that the names within it are found in.
StringRef addNamespace(ArrayRef<RawToken> Head, bool IsInline, StringRef Outer, Lexicon &Into) {
  for (const RawToken &Next : Head)
    if (Next.isWord()) {
      Into.Scopes.insert(Next.Text);
      Into.Namespaces.insert(Next.Text);
    }
  if (Head.empty())
    return Outer;
  if (IsInline && !Outer.empty()) {
    Into.Imports.push_back({Outer.str(), {Head.back().Text.str()}});
    Into.Imports.push_back({Head.back().Text.str(), {Outer.str()}});
  }
  return Head.back().Text;
}

bool isSettled(StringRef Name, const Lexicon &Names, llvm::StringSet<> &Visited) {
  if (isKeyword(Name) || !Visited.insert(Name).second)
    return true;
  if (Names.TemplateParameters.contains(Name))
    return false;
  const bool IsScope = Names.Scopes.contains(Name);
  bool IsAlias = false;
  for (const Alias &Each : Names.Aliases) {
    if (Each.Name != Name)
      continue;
    IsAlias = true;
    // A base clause is no plain type either, but shows its bases.
    if ((!Each.IsPlainType && !IsScope) ||
        !llvm::all_of(Each.Words, [&](StringRef Word) { return isSettled(Word, Names, Visited); }))
      return false;
  }
  return IsScope || IsAlias;
}

} // namespace

llvm::StringSet<> Lexicon::withAliases(llvm::StringSet<> Names) const {
  return (Indexed ? *Indexed : Indexed.emplace(Aliases)).close(std::move(Names));
}

bool Lexicon::mayExpandToList(StringRef Name) const {
  if (!Lists) {
    llvm::StringSet<> Plain;
    for (const Alias &Each : llvm::concat<const Alias>(Aliases, Macros))
      if (Each.IsList)
        Plain.insert(Each.Name);
    Lists = withAliases(ndmigrate::withAliases(withAliases(Plain), Macros));
  }
  return Lists->contains(Name);
}

void Lexicon::add(const Lexicon &Other) {
  Indexed.reset();
  Lists.reset();
  llvm::append_range(Aliases, Other.Aliases);
  llvm::append_range(Imports, Other.Imports);
  llvm::append_range(Macros, Other.Macros);
  llvm::append_range(Pastings, Other.Pastings);
  for (const auto &[Name, Texts] : Other.MacroTexts)
    llvm::append_range(MacroTexts[Name], Texts);
  Namespaces.insert(Other.Namespaces.keys().begin(), Other.Namespaces.keys().end());
  Scopes.insert(Other.Scopes.keys().begin(), Other.Scopes.keys().end());
  TemplateParameters.insert(Other.TemplateParameters.keys().begin(),
                            Other.TemplateParameters.keys().end());
}

bool Lexicon::isSettled(StringRef Name) const {
  llvm::StringSet<> Visited;
  return ndmigrate::isSettled(Name, *this, Visited);
}

bool Lexicon::isClass(StringRef Name) const {
  return Scopes.contains(Name) && !Namespaces.contains(Name);
}

Lexicon lexiconOf(ArrayRef<RawToken> Tokens) {
  Lexicon Result{aliasesIn(Tokens)};
  // For each open brace, the namespace that it opens; empty for any other.
  std::vector<StringRef> Open(1);
  StringRef Opening;
  for (size_t At = 0; At + 2 < Tokens.size(); ++At) {
    const RawToken &Next = Tokens[At];
    const ArrayRef<RawToken> Rest = Tokens.drop_front(At + 1);
    if (Next.is("{") && !Next.InDirective) {
      Open.push_back(std::exchange(Opening, ""));
    } else if (Next.is("}") && !Next.InDirective && Open.size() > 1) {
      Open.pop_back();
    } else if (!Next.isWord()) {
      continue;
    } else if (Next.is("define") && Rest[1].is("(") && Rest[1].Offset == Rest[0].end()) {
      const ArrayRef<RawToken> Line = Rest.take_while(
          [](const RawToken &Word) { return Word.InDirective && !Word.StartsDirective; });
      if (Line.size() > 1) {
        Result.Macros.push_back(macroOf(Line));
        addPastings(Line, Result);
        Result.MacroTexts[Line[0].Text].push_back(spellingOf(Line.drop_front()));
      }
    } else if (Next.isOneOf({"class", "struct", "union", "typename"})) {
      addClass(Tokens.drop_front(At), Result);
    } else if (Next.is("using") && !Open.back().empty() && !Rest[1].is("=")) {
      if (const auto Used = upTo(Rest, {";"}); !Used.empty())
        Result.Imports.push_back(
            {Open.back().str(), {(Rest[0].is("namespace") ? "" : "::") + Used.back().Text.str()}});
    } else if (Next.is("namespace")) {
      if (const auto Head = upTo(Rest, {"{", ";"});
          Head.size() < Rest.size() && Rest[Head.size()].is("{"))
        Opening = addNamespace(upTo(Head, {"__attribute__", "("}),
                               At > 0 && Tokens[At - 1].is("inline"), Open.back(), Result);
    }
  }
  return Result;
}

} // namespace ndmigrate
