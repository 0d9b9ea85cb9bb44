#include "checkers/profile/Signs.h"

#include "checkers/profile/StoredUnit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;
using Tokens = llvm::ArrayRef<RawToken>;
using Shown = std::optional<std::string>;

/// Phrases are parted by " | ". An empty one is in any code.
bool hasPhrase(Tokens Code, StringRef Phrases) {
  return Phrases.empty() || llvm::any_of(llvm::split(Phrases, " | "), [&](StringRef Each) {
           const std::string Text = Each.str();
           const TokenList Phrase = lexFile(Text);
           return !std::ranges::search(Code, Phrase, {}, &RawToken::Text, &RawToken::Text).empty();
         });
}

bool callsOnly(StringRef Name, const ClassText &Class, const Strings &Allowed) {
  const std::vector<Tokens> Bodies = Class.bodiesBehind(Name, Allowed);
  for (const Tokens Body : Bodies)
    for (size_t At = 0; At < Body.size(); ++At)
      if (Body[At].is("delete") ||
          (isCallAt(Body, At) && !matchesAny(Allowed, Body[At].Text) &&
           !(isOwnNameAt(Body, At) && !Class.bodiesBehind(Body[At].Text).empty())))
        return false;
  return !Bodies.empty();
}

Shown memberThatShows(StringRef Verb, const ClassText &Class, StringRef Glob, StringRef Rest) {
  const bool IsOfOffset = llvm::is_contained({"bytes", "elements", "setter", "starts"}, Verb);
  const std::optional<AddedOffset> Stored = IsOfOffset ? offsetAddedBy(Rest, Class) : std::nullopt;
  const auto Shows = [&](const Declared &Each) {
    if (Verb == "starts")
      return Stored && startsAtOffset(Each, *Stored, Class);
    if (IsOfOffset)
      return Stored && (Verb == "setter" ? setsOffset(Each, *Stored)
                                         : givesOffset(Each, *Stored, Verb == "bytes", Class));
    if (Verb == "runs")
      return llvm::any_of(Class.bodiesBehind(Each.Name),
                          [&](Tokens Body) { return hasPhrase(Body, Rest); });
    if (Verb == "calls") {
      const auto Words = llvm::split(Rest, ' ');
      return callsOnly(Each.Name, Class, {Words.begin(), Words.end()});
    }
    assert(Verb == "declares" && "a sign starts with a known word");
    return hasPhrase(Each.Head, Rest);
  };
  const bool IsMethod = Glob.consume_back("()");
  const auto Names = llvm::expectedToOptional(llvm::GlobPattern::create(Glob));
  // Of an offset, the field and the getters are asked about apart.
  const auto Fits = [&](const Declared &Each) {
    return IsMethod ? Each.isFunction() : !IsOfOffset || !Each.isFunction();
  };
  for (const Declared &Each : Class.Members)
    if (Names && Names->match(Each.Name) && Fits(Each) && Shows(Each))
      return Each.Name;
  return std::nullopt;
}

Shown shownIf(bool Holds, StringRef Name = "") { return Holds ? Shown(Name) : std::nullopt; }

} // namespace

Shown whatShows(StringRef Sign, LibraryText &Library, StringRef Version) {
  if (const auto [First, Second] = Sign.split(" or "); !Second.empty()) {
    const Shown Found = whatShows(First, Library, Version);
    return Found ? Found : whatShows(Second, Library, Version);
  }
  const auto [Verb, Words] = Sign.split(' ');
  const auto [Subject, Rest] = Words.split(' ');
  if (Verb == "not")
    return shownIf(!whatShows(Words, Library, Version));
  if (Verb == "version")
    return shownIf(Subject == Version);
  if (Verb == "header")
    return shownIf(Library.hasHeader(Subject));
  if (Verb == "namespace") {
    const std::string &Name = Library.classNamed(withoutScope(Subject)).Namespace;
    return shownIf(!Name.empty(), Name);
  }
  if (const auto [Class, Member] = Subject.rsplit("::"); Class != Subject)
    return Class.empty() || Member.empty()
               ? std::nullopt
               : memberThatShows(Verb, Library.classNamed(withoutScope(Class)), Member, Rest);
  const StringRef Phrases = Rest;
  return shownIf(llvm::any_of(Library.freeDeclarationsOf(Subject), [&](const Declared &Each) {
    return hasPhrase(Each.Head, Phrases) || hasPhrase(Each.Body, Phrases);
  }));
}

} // namespace ndmigrate
