#include "tools/ndmigrate/shortcuts/FileWords.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
using Tokens = llvm::ArrayRef<RawToken>;

bool isAt(Tokens Code, size_t At, std::initializer_list<StringRef> Spellings) {
  return At < Code.size() && Code[At].isOneOf(Spellings);
}

bool has(Tokens Code, StringRef Spelling) {
  return llvm::any_of(Code, [&](const RawToken &Each) { return Each.is(Spelling); });
}

bool isCalled(Tokens Code, size_t At) {
  return isAt(Code, skipTemplateArguments(Code, At + 1), {"("});
}

bool hasParameters(Tokens Head) {
  for (size_t At = 0; At < Head.size(); ++At)
    if (Head[At].is("(") && !isAt(Head, At + 1, {")"}))
      return true;
  return false;
}

WordList madeNamesOf(const Definition &Written) {
  WordList Names;
  const bool IsMacro = Written.What == Definition::Macro;
  if (IsMacro && !has(Written.Body, "{"))
    return Names;
  const Tokens Code = IsMacro ? Written.Body : Written.Head;
  for (size_t At = 0; At < Code.size(); ++At)
    if (Code[At].isWord() &&
        (IsMacro ? isCalled(Code, At)
                 : isAt(Code, At - 1, {"(", ","}) && isAt(Code, At + 1, {")", ","})) &&
        !isKeyword(Code[At].Text))
      Names.push_back(wordOf(Code[At].Text));
  return Names;
}

void makeUnique(WordList &Words) {
  llvm::sort(Words);
  Words.erase(llvm::unique(Words), Words.end());
  Words.shrink_to_fit();
}

} // namespace

Word wordOf(StringRef Spelling) { return llvm::xxh3_64bits(Spelling); }

bool sharesWord(const WordList &Words, const WordSet &Others) {
  return llvm::any_of(Words, [&](Word Each) { return Others.contains(Each); });
}

WordReader::WordReader(const Profile &Config, const Lexicon &Names, Triggers Sought)
    : Config(Config), Signs(signsOf(Sought)), Groups(Config, Names.Aliases),
      LibraryBuffers(withAliases(
          {withoutScope(Config.Storage.Class), withoutScope(Config.Interop.Class)}, Names.Aliases)),
      Arrays(withAliases({withoutScope(Config.Array.Class)}, Names.Aliases)) {
  for (const Alias &Each : Names.Macros)
    Macros.insert(Each.Name);
  for (const AccessPath &Each : Config.Table.Paths)
    if (Signs.Accessors.contains(Each.Gives) && !Each.Class.empty())
      Accessors.push_back(Each.Name);
  const auto AddCalls = [&](const Strings &Globs) {
    for (const std::string &Glob : Globs)
      TellingCalls.push_back(withoutScope(Glob).str());
  };
  for (const AccessPath &Each : Config.Table.Paths)
    if (Signs.Accessors.contains(Each.Gives) && Each.Class.empty())
      AddCalls({Each.Name});
  if (Signs.Patterns.contains(TokenPattern::TakesOffset)) {
    Accessors.push_back(Config.Interop.SetByteOffset.name().str());
    AddCalls(Config.Interop.ViewFactories);
  }
  if (Signs.Patterns.contains(TokenPattern::MakesOrDeletes)) {
    AddCalls(Config.Array.Creators);
    AddCalls(Config.Array.Deleters);
  }
}

void WordReader::addWords(Tokens Code, WordList &Into) const {
  for (size_t At = 0; At < Code.size(); ++At) {
    if (!Code[At].isWord())
      continue;
    const StringRef Text = Code[At].Text;
    if (isAt(Code, At - 1, {"::"}) && isAt(Code, At - 2, {"std"}))
      continue;
    Into.push_back(wordOf(Text));
    if (isAt(Code, At + 1, {"("}) && Macros.contains(Text))
      for (const Tokens Argument : itemsOf(Code, At + 1))
        if (!Argument.empty() && Argument.back().isWord())
          Into.push_back(asArgument(wordOf(Argument.back().Text)));
    if (isCalled(Code, At) || isAt(Code, At - 1, {".", "->"}) || Code.size() == 1)
      Into.push_back(asMember(wordOf(Text)));
    const auto MayMatch = [&](StringRef Glob) {
      return Text.starts_with(Glob.take_front(Glob.find_first_of("*?[")));
    };
    if (llvm::any_of(TellingCalls, MayMatch) && matchesAny(TellingCalls, Text))
      Into.push_back(PatternWord);
    // A macro may paste the two into an accessor's name.
    if (isAt(Code, At + 1, {",", "##"}) && At + 2 < Code.size() &&
        llvm::any_of(Accessors, [&](StringRef Name) {
          return Name.consume_front(Text) && Name == Code[At + 2].Text;
        }))
      Into.push_back(PatternWord);
  }
}

bool WordReader::mayTakePieces(const Definition &Written) const {
  if (Groups.mayDeclareGroup(Written.Head) || Groups.mayDeclareGroup(Written.Body))
    return true;
  if (Written.What != Definition::Macro)
    return false;
  // It may stand for a run of parameters.
  std::vector<RawToken> List = {{"("}};
  llvm::append_range(List, Written.Body);
  List.push_back({")"});
  return Groups.mayDeclareGroup(List);
}

decltype(DefinitionWords::Result) WordReader::resultOf(const Definition &Written) const {
  Tokens Type = Written.Head;
  if (isAt(Type, 0, {"template"}))
    Type = Type.drop_front(skipTemplateArguments(Type, 1));
  Type = Type.take_until([](const RawToken &Each) { return Each.is("("); });
  for (size_t At = 0; At < Type.size(); At = skipTemplateArguments(Type, At + 1)) {
    if (isAt(Type, At + 1, {"::"}))
      continue;
    const bool IsClass = Type[At].is(withoutScope(Config.Array.Class));
    if (Arrays.contains(Type[At].Text) && (!IsClass || has(Type, "*")))
      return DefinitionWords::ArrayPointer;
    if ((IsClass || Type[At].isOneOf({"void", "bool"})) && !has(Type, "*"))
      return IsClass ? DefinitionWords::Array : DefinitionWords::Nothing;
  }
  return DefinitionWords::Anything;
}

/// The one fault that needs neither an accessor nor the handle's name.
bool WordReader::mayReturnLocalArray(const Definition &Written) const {
  const Tokens Body = Written.Body;
  const bool GivesArray = resultOf(Written) == DefinitionWords::ArrayPointer;
  const auto IsLocalArray = [&](StringRef Name) {
    for (const Tokens Code : {Written.Head, Body})
      for (size_t At = 1; At < Code.size(); ++At)
        if (Code[At].is(Name) && (Arrays.contains(Code[At - 1].Text) || Code[At - 1].is("auto")))
          return true;
    return false;
  };
  for (size_t At = 1; At + 1 < Body.size(); ++At)
    if (Body[At].is("&") && (GivesArray || Body[At - 1].is("return")) &&
        IsLocalArray(Body[At + 1].Text))
      return true;
  return false;
}

/// As in "array->NAME()" and "array->NAME##Buffer()", where NAME is a parameter.
bool WordReader::mayMakeAccessor(const Definition &Macro) const {
  const Tokens Body = Macro.Body;
  for (size_t At = 1; At + 1 < Body.size(); ++At) {
    if (!Body[At - 1].isOneOf({".", "->"}) || !Body[At].isWord())
      continue;
    const bool IsParameter = has(Macro.Head, Body[At].Text);
    if (IsParameter ? isCalled(Body, At) || Body[At + 1].is("##")
                    : Body[At + 1].is("##") && llvm::any_of(Accessors, [&](StringRef Name) {
                        return Name.starts_with(Body[At].Text);
                      }))
      return true;
  }
  return false;
}

DefinitionWords WordReader::wordsOf(const Definition &Written) const {
  const Tokens Any = Written.Head.empty() ? Written.Body : Written.Head;
  DefinitionWords Found{.What = Written.What,
                        .Offset = Any.empty() ? 0 : Any.front().Offset,
                        .Owner = Written.Owner.empty() ? 0 : wordOf(Written.Owner),
                        .MadeNames = madeNamesOf(Written),
                        .IsGeneric = Written.IsGeneric,
                        .IsOperator = Written.IsOperator,
                        .IsCallable = has(Written.Head, "("),
                        .HasParameters = hasParameters(Written.Head),
                        .MayTakePieces = mayTakePieces(Written),
                        .Result = resultOf(Written)};
  for (const StringRef Name : Written.Names) {
    if (!Name.empty())
      Found.Names.push_back(wordOf(Name));
    Found.HasOffsetName |= Found.Owner != 0 && hintsOf(Name, Config.Names).Offset;
  }
  addWords(Written.Head, Found.Head);
  for (size_t At = 0; Written.What != Definition::Macro && At < Written.Head.size(); ++At)
    if (Written.Head[At].isWord() && !isAt(Written.Head, At + 1, {"*", "::"}))
      Found.Values.push_back(asValue(wordOf(Written.Head[At].Text)));
  // To declare a function is not to call it.
  llvm::erase_if(Found.Head,
                 [&](Word Each) { return llvm::is_contained(Found.Names, asMember(Each)); });
  addWords(Written.Body, Found.Body);
  if (Written.What == Definition::Macro) {
    const WordSet Parameters(Found.Head.begin(), Found.Head.end());
    Found.Head.clear();
    for (WordList *Each : {&Found.Body, &Found.MadeNames})
      llvm::erase_if(*Each, [&](Word Used) {
        return llvm::any_of(std::array{Used, asMember(Used), asArgument(Used)},
                            [&](Word Plain) { return Parameters.contains(Plain); });
      });
  }
  if ((Signs.Patterns.contains(TokenPattern::GivesLocalArray) && mayReturnLocalArray(Written)) ||
      (Written.What == Definition::Macro && mayMakeAccessor(Written)))
    Found.Body.push_back(PatternWord);
  for (WordList *Each : {&Found.Head, &Found.Values, &Found.Body})
    makeUnique(*Each);
  return Found;
}

FileWords WordReader::read(StringRef Text) const {
  const std::vector<RawToken> All = lexFile(Text);
  FileWords File;
  if (Signs.Patterns.contains(TokenPattern::BufferClass))
    File.Buffers = outlineBuffers(All, LibraryBuffers, Config.Names);
  File.Layout = forEachDefinition(
      All, [&](const Definition &Each) { File.Definitions.push_back(wordsOf(Each)); });
  File.Definitions.shrink_to_fit();
  return File;
}

} // namespace ndmigrate
