// What the findings in a suspect depend on.
#include "tools/ndmigrate/shortcuts/Prefilter.h"

namespace ndmigrate {

static void addWords(const DefinitionWords &Defined, WordSet &Into) {
  for (const Word Each : Defined.words())
    Into.insert(Each);
}

/// The words through which it can change what the analysis makes of other code.
WordList Prefilter::waysInto(const DefinitionWords &Defined) const {
  if (Defined.isAlias())
    return Defined.Names;
  const bool IsFunction = Defined.What == Definition::Function;
  const bool MayBeFollowed =
      IsFunction && (Defined.Result == DefinitionWords::Array ||
                     (!isLibrarys(Defined) &&
                      (Defined.HasParameters || Defined.Result == DefinitionWords::ArrayPointer)));
  const bool MayBeOverload = !IsFunction && Defined.Owner == 0 && Defined.HasParameters;
  WordList Ways;
  for (const Word Name : Defined.Names) {
    if (MayBeFollowed || MayBeOverload)
      Ways.insert(Ways.end(), {asMember(Name), asArgument(Name)});
    // A constructor, or another declaration of the same function.
    if ((MayBeFollowed && Name == Defined.Owner) || (Defined.MayTakePieces && !isLibrarys(Defined)))
      Ways.push_back(Name);
  }
  return Ways;
}

void Prefilter::widen(WordSet &Words, llvm::function_ref<bool(const Site &)> Follows) const {
  for (WordList Pending(Words.begin(), Words.end()); !Pending.empty();) {
    const Word Reached = Pending.back();
    Pending.pop_back();
    for (const Site &At : Entrances.lookup(Reached)) {
      // A main file is read by one unit, so what its functions lead to tells no more apart.
      if (!Follows(At) || (!Files[At.File].IsIncluded && !At.Defined->isAlias()))
        continue;
      for (const Word Next : At.Defined->words())
        if (Words.insert(Next).second)
          Pending.push_back(Next);
    }
  }
}

FileDependencies Prefilter::needsOf(size_t Index, bool OnlyForBuffers) const {
  FileDependencies Found;
  Found.From = layoutOf(Index).CodeStart;
  for (const DefinitionWords &Each : Files[Index].Words.Definitions)
    if ((Buffers.contains(Each.Owner) && !Each.IsCallable) ||
        (!OnlyForBuffers && isSuspect(Each, Index)))
      addWords(Each, Found.Words);
  // Whether a class stores an offset is judged by all the methods that a unit sees.
  for (const auto &[Class, Buffer] : Buffers)
    if (Buffer.Homes.contains(Index) ||
        (!OnlyForBuffers && InHeaders.Words.contains(Class) &&
         llvm::any_of(Buffer.Uses, [&](Word Use) { return Found.Words.contains(Use); })))
      for (const size_t Home : Buffer.Homes)
        Found.Files[Home].EvenIfLater = true;
  widen(Found.Words, [&](const Site &At) {
    if (At.Defined->What != Definition::Function || At.Defined->Owner == 0)
      noteInfluence(At, Found);
    if (At.Defined->What == Definition::Function || At.Defined->MayTakePieces)
      Found.Files[At.File].EvenIfLater = true;
    return true;
  });
  return Found;
}

FileDependencies Prefilter::groupNeedsOf(size_t Index) const {
  FileDependencies Found;
  Found.From = layoutOf(Index).CodeStart;
  for (const DefinitionWords &Each : Files[Index].Words.Definitions)
    if (mayDeclareGroup(Each))
      addWords(Each, Found.Words);
  widen(Found.Words, [&](const Site &At) {
    if (At.Defined->isAlias())
      noteInfluence(At, Found);
    return At.Defined->isAlias();
  });
  return Found;
}

/// Whether another file defines its name too.
bool Prefilter::hasRival(const Site &At) const {
  return llvm::any_of(At.Defined->Names, [&](Word Name) {
    return llvm::any_of(Sites.find(Name)->second, [&](const Site &Other) {
      return Other.File != At.File && Other.Defined->isAlias() == At.Defined->isAlias() &&
             Other.Defined->Owner == 0;
    });
  });
}

void Prefilter::noteInfluence(const Site &At, FileDependencies &Into) const {
  Influence &Its = Into.Files[At.File];
  Its.From = std::min(Its.From, At.Defined->Offset);
  Its.OrderMatters |= At.Defined->What == Definition::Macro && hasRival(At);
}

FileDependencies
Prefilter::orderNeedsOf(size_t Index,
                        llvm::function_ref<bool(uint32_t, unsigned)> MayBeActive) const {
  FileDependencies Found;
  Found.From = layoutOf(Index).CodeStart;
  // A macro can change any text. A type or an overload matters only in code that is analysed, and
  // only if there is a choice.
  for (const bool IsAnalysed : {true, false}) {
    WordList Pending;
    for (const DefinitionWords &Each : Files[Index].Words.Definitions)
      if (Each.What != Definition::Macro &&
          IsAnalysed == (isSuspect(Each, Index) ||
                         (Each.What == Definition::Function && !waysInto(Each).empty())))
        llvm::append_range(Pending, Each.words());
    while (!Pending.empty()) {
      const Word Next = Pending.back();
      Pending.pop_back();
      if (!Found.Words.insert(Next).second)
        continue;
      for (const Site &At : Entrances.lookup(Next)) {
        const bool IsMacro = At.Defined->What == Definition::Macro;
        if (IsMacro && !MayBeActive(At.File, At.Defined->Offset))
          continue;
        if (IsMacro)
          llvm::append_range(Pending, At.Defined->words());
        if (At.File != Index && (IsMacro || (IsAnalysed && At.Defined->Owner == 0 && hasRival(At))))
          noteInfluence(At, Found);
      }
    }
  }
  Found.Words = {};
  return Found;
}

WordSet Prefilter::reachOf(llvm::ArrayRef<size_t> Indices) const {
  WordSet Words;
  for (const size_t Index : Indices)
    for (const DefinitionWords &Each : Files[Index].Words.Definitions)
      addWords(Each, Words);
  widen(Words, [](const Site &) { return true; });
  for (const File &Each : Files)
    for (const BufferOutline &Buffer : Each.Words.Buffers)
      Words.insert(asValue(wordOf(Buffer.Class)));
  return Words;
}

} // namespace ndmigrate
