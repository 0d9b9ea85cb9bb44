#include "tools/ndmigrate/shortcuts/Prefilter.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"

namespace ndmigrate {
namespace {

Word classWord(llvm::StringRef QualifiedName) { return wordOf(withoutScope(QualifiedName)); }

void addType(Word Name, WordSet &Into) {
  Into.insert(Name);
  Into.insert(asValue(Name));
}

} // namespace

template <typename Visitor> void Prefilter::forEachSite(Visitor Visit) const {
  for (const auto [Index, Each] : llvm::enumerate(Files))
    for (const DefinitionWords &Defined : Each.Words.Definitions)
      Visit(Site{Index, &Defined});
}

Prefilter::Prefilter(const Profile &Config, const WordReader &Reader, std::vector<File> All)
    : Config(Config), Signs(Reader.signs()), Files(std::move(All)),
      LibraryClasses{classWord(Config.Array.Class), classWord(Config.Storage.Class),
                     classWord(Config.Interop.Class)},
      Arrays(withAliasesOf({classWord(Config.Array.Class), classWord(Config.Interop.Class)})) {
  for (const auto [Index, Each] : llvm::enumerate(Files))
    for (const BufferOutline &Buffer : Each.Words.Buffers)
      addBuffer(Buffer, Index);
  forEachSite([&](const Site &At) {
    for (const Word Name : At.Defined->Names)
      Sites[Name].push_back(At);
    if (At.Defined->What == Definition::Macro && At.Defined->MayTakePieces)
      Declaring.insert(At.Defined->Names.front());
    for (const Word Way : waysInto(*At.Defined))
      Entrances[Way].push_back(At);
  });
  Declaring = withAliasesOf(std::move(Declaring));
  Deprecated = withAliasesOf({wordOf("deprecated"), wordOf("__deprecated__")});
  if (Signs.Patterns.contains(TokenPattern::ShimsName))
    forEachSite([&](const Site &At) { HasHiddenShim |= hidesShimsName(*At.Defined); });
  WordSet Seeds = seeds(Reader);
  llvm::set_union(Seeds, Buffers.lookup(classWord(Config.Interop.Class)).Uses);
  spreadAll(std::move(Seeds));
}

bool Prefilter::confirmBuffers(const std::set<std::string> &Classes) {
  WordSet Seeds = InMainFiles.Words;
  bool IsNews = false;
  for (const std::string &Class : Classes) {
    IsNews |= Seeds.insert(wordOf(Class)).second;
    IsNews |= llvm::set_union(Seeds, Buffers.lookup(wordOf(Class)).Uses);
  }
  if (IsNews)
    spreadAll(std::move(Seeds));
  return IsNews;
}

void Prefilter::spreadAll(WordSet Seeds) {
  InMainFiles = spread({std::move(Seeds), {PatternWord}}, /*FromMainFiles=*/false);
  InHeaders = spread(InMainFiles, /*FromMainFiles=*/true);
  forEachSite([&](const Site &At) {
    const DefinitionWords &Defined = *At.Defined;
    if (Defined.IsOperator && mayGivePart(Defined, InMainFiles))
      Spreading.insert(At.File);
  });
}

WordSet Prefilter::withAliasesOf(WordSet Words) const {
  for (size_t Before = 0; std::exchange(Before, Words.size()) != Words.size();)
    forEachSite([&](const Site &At) {
      if (At.Defined->isAlias() && At.Defined->mentions(Words))
        Words.insert(At.Defined->Names.begin(), At.Defined->Names.end());
    });
  return Words;
}

WordSet Prefilter::seeds(const WordReader &Reader) const {
  WordSet Seeds = {PatternWord};
  for (const std::string &Name : Reader.accessors())
    Seeds.insert(asMember(wordOf(Name)));
  if (Signs.Types.contains(TypeRole::Handle))
    addType(wordOf(Config.Array.Handle), Seeds);
  if (Signs.Types.contains(TypeRole::Interop))
    Seeds.insert(classWord(Config.Interop.Class));
  if (Signs.Types.contains(TypeRole::Support))
    for (const SupportClass &Each : Config.Supports)
      Seeds.insert(classWord(Each.Class));

  const WordSet Storage = withAliasesOf({classWord(Config.Storage.Class)});
  forEachSite([&](const Site &At) {
    const DefinitionWords &Defined = *At.Defined;
    const bool IsShim = Signs.Patterns.contains(TokenPattern::ShimsName) &&
                        mayDeclareGroup(Defined) && sharesWord(Defined.Head, Deprecated);
    const bool IsPartOfArray = Signs.Patterns.contains(TokenPattern::FieldOfArray) &&
                               Defined.What == Definition::Declaration && !Defined.IsCallable &&
                               Defined.Owner == classWord(Config.Array.Class) &&
                               (Defined.HasOffsetName || sharesWord(Defined.Head, Storage));
    for (const Word Name : Defined.Names)
      if (!Deprecated.contains(Name) && (IsShim || IsPartOfArray))
        Seeds.insert(Name);
  });
  return Seeds;
}

/// A macro may make the name, and a constructor is called without it.
bool Prefilter::hidesShimsName(const DefinitionWords &Defined) const {
  const auto IsPlain = [&](Word Name) { return !isMacro(Name) && Name != Defined.Owner; };
  return sharesWord(Defined.Head, Deprecated) && mayDeclareGroup(Defined) &&
         llvm::none_of(Defined.Names, IsPlain);
}

void Prefilter::addBuffer(const BufferOutline &Buffer, size_t Home) {
  const Word Class = wordOf(Buffer.Class);
  std::vector<const DefinitionWords *> Members;
  llvm::DenseSet<size_t> Homes = {Home};
  forEachSite([&](const Site &At) {
    if (At.Defined->Owner == Class) {
      Members.push_back(At.Defined);
      Homes.insert(At.File);
    }
  });
  WordSet Fields;
  for (const size_t Index : Homes) {
    const std::vector<RawToken> Tokens = lexFile(Files[Index].Text);
    for (const std::string &Field : Buffer.Fields)
      if (mayUseOffset(Tokens, {Buffer.Class, {Field}}, Config.Names))
        Fields.insert(wordOf(Field));
  }
  if (Fields.empty())
    return;
  BufferHomes.insert(Home);
  llvm::set_union(Buffers[Class].Homes, Homes);
  WordSet &Into = Buffers[Class].Uses;
  addType(Class, Into);
  for (const DefinitionWords *Member : Members)
    if (Member->HasOffsetName || Member->mentions(Fields))
      for (const Word Name : Member->Names)
        Into.insert(asMember(Name));
}

/// From code that holds no part, the analysis follows a call only if it passes an array, or may
/// make a handle.
bool Prefilter::mayGivePart(const DefinitionWords &Function, const Taint &Known) const {
  if (Function.What != Definition::Function || isLibrarys(Function))
    return false;
  if (Function.Result == DefinitionWords::ArrayPointer)
    return sharesWord(Function.Body, Known.Makers);
  return Function.Result == DefinitionWords::Anything && Function.HasParameters &&
         (Function.IsGeneric || sharesWord(Function.Head, Arrays)) &&
         sharesWord(Function.Body, Known.Words);
}

/// The functions that a macro's call outside any function may define.
WordList Prefilter::namesMadeBy(const DefinitionWords &Call) const {
  WordList Names;
  for (const Word Called : Call.Names)
    for (const Site &At : Sites.lookup(Called))
      if (At.Defined->What == Definition::Macro &&
          (Call.What == Definition::Function || !At.Defined->MadeNames.empty()))
        llvm::append_range(Names, llvm::concat<const Word>(Call.MadeNames, At.Defined->MadeNames));
  llvm::erase_if(Names, [&](Word Name) {
    return llvm::any_of(Sites.lookup(Name), [](const Site &At) { return At.Defined->isAlias(); });
  });
  return Names;
}

bool Prefilter::isMacro(Word Name) const {
  return llvm::any_of(Sites.lookup(Name),
                      [](const Site &At) { return At.Defined->What == Definition::Macro; });
}

void Prefilter::spreadFrom(const Site &At, Taint &Known) const {
  const DefinitionWords &Defined = *At.Defined;
  if (!Defined.mentions(Known.Words))
    return;
  if (Defined.isAlias()) {
    for (const Word Name : Defined.Names) {
      Known.Words.insert(Name);
      if (llvm::any_of(Defined.words(),
                       [&](Word Each) { return Known.Words.contains(asValue(Each)); }))
        addType(Name, Known.Words);
      if (Defined.mentions(Known.Makers))
        Known.Makers.insert(Name);
    }
    return;
  }
  // A value of a type can be made, or had, without the type's name.
  const bool HasTellingType = !isLibrarys(Defined) && sharesWord(Defined.Values, Known.Words);
  const bool MakesTellingCode =
      sharesWord(Defined.Names, Known.Words) || sharesWord(Defined.Body, Known.Words);
  WordList Names =
      Files[At.File].IsIncluded && MakesTellingCode ? namesMadeBy(Defined) : WordList();
  if (HasTellingType || mayGivePart(Defined, Known))
    llvm::append_range(Names, Defined.Names);
  for (const Word Name : Names) {
    if (isMacro(Name))
      continue;
    for (const Word Use : {Defined.IsCallable ? asMember(Name) : Name, asArgument(Name)}) {
      Known.Words.insert(Use);
      if (Defined.Result == DefinitionWords::ArrayPointer)
        Known.Makers.insert(Use);
    }
  }
}

Prefilter::Taint Prefilter::spread(Taint Known, bool FromMainFiles) const {
  const auto Size = [&] { return Known.Words.size() + Known.Makers.size(); };
  for (size_t Before = 0; std::exchange(Before, Size()) != Size();)
    forEachSite([&](const Site &At) {
      if (FromMainFiles || Files[At.File].IsIncluded || At.Defined->isAlias())
        spreadFrom(At, Known);
    });
  return Known;
}

bool Prefilter::mayDeclareGroup(const DefinitionWords &Written) const {
  return Written.What != Definition::Macro &&
         (Written.MayTakePieces || Written.mentions(Declaring));
}

bool Prefilter::mayDeclareGroup(size_t Index) const {
  return llvm::any_of(Files[Index].Words.Definitions,
                      [&](const DefinitionWords &Each) { return mayDeclareGroup(Each); });
}

bool Prefilter::isSuspect(const DefinitionWords &Written, size_t Index) const {
  if (Written.What == Definition::Type && !Written.Names.empty() &&
      Buffers.contains(Written.Names[0]))
    return true;
  // A finding is shown where a macro is used, and not where it is defined.
  return !layoutOf(Index).BracketsMatch || HasHiddenShim ||
         (Signs.Patterns.contains(TokenPattern::PiecesInList) && mayDeclareGroup(Written)) ||
         (Written.What != Definition::Macro &&
          Written.mentions(Files[Index].IsIncluded ? InHeaders.Words : InMainFiles.Words));
}

bool Prefilter::mayHoldFinding(size_t Index) const {
  return llvm::any_of(Files[Index].Words.Definitions,
                      [&](const DefinitionWords &Each) { return isSuspect(Each, Index); });
}

} // namespace ndmigrate
