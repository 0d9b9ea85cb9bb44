// A file reduced to the words of each of its definitions. Words are hashes, so that a whole project
// fits in memory.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_FILEWORDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_FILEWORDS_H

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/source/Definitions.h"
#include "checkers/source/Lexicon.h"
#include "tools/ndmigrate/shortcuts/OffsetTokens.h"
#include "tools/ndmigrate/shortcuts/SignatureFilter.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using Word = uint64_t;
using WordList = std::vector<Word>;
using WordSet = llvm::DenseSet<Word>;

Word wordOf(llvm::StringRef Spelling);
/// The word where it is called, or names a member.
inline Word asMember(Word Plain) { return Plain ^ 1U; }
/// The word in a head, where no "*" follows it.
inline Word asValue(Word Plain) { return Plain ^ 2U; }
/// The word as a whole argument of a macro, which may call it.
inline Word asArgument(Word Plain) { return Plain ^ 3U; }
/// Stands for a pattern of tokens that may be a finding by itself.
inline constexpr Word PatternWord = 4;

bool sharesWord(const WordList &Words, const WordSet &Others);

struct DefinitionWords {
  Definition::Kind What;
  unsigned Offset = 0;
  Word Owner = 0;
  /// Values holds the head's words, asValue.
  WordList Names, Head, Values, Body;
  /// The words that are whole arguments, if this is a macro's call; for a macro that holds a body,
  /// the words that it calls or defines.
  WordList MadeNames;
  bool IsGeneric = false, IsOperator = false, IsCallable = false, HasParameters = false;
  bool HasOffsetName = false, MayTakePieces = false;
  /// What the words before its parameters allow it to return.
  enum : std::uint8_t { Nothing, Array, ArrayPointer, Anything } Result = Anything;

  bool isAlias() const { return What == Definition::Macro || What == Definition::Type; }
  auto words() const { return llvm::concat<const Word>(Head, Body); }
  bool mentions(const WordSet &Words) const {
    return sharesWord(Head, Words) || sharesWord(Body, Words);
  }
};

struct FileWords {
  FileLayout Layout;
  std::vector<DefinitionWords> Definitions;
  std::vector<BufferOutline> Buffers;
};

class WordReader {
public:
  /// Config must outlive it.
  WordReader(const Profile &Config, const Lexicon &Names, Triggers Sought);

  FileWords read(llvm::StringRef Text) const;

  const TriggerSigns &signs() const { return Signs; }
  /// The names of the accessors among the signs.
  const Strings &accessors() const { return Accessors; }

private:
  DefinitionWords wordsOf(const Definition &Written) const;
  void addWords(llvm::ArrayRef<RawToken> Code, WordList &Into) const;
  bool mayTakePieces(const Definition &Written) const;
  decltype(DefinitionWords::Result) resultOf(const Definition &Written) const;
  bool mayReturnLocalArray(const Definition &Written) const;
  bool mayMakeAccessor(const Definition &Macro) const;

  const Profile &Config;
  const TriggerSigns Signs;
  SignatureFilter Groups;
  llvm::StringSet<> LibraryBuffers, Arrays, Macros;
  Strings Accessors, TellingCalls;
};

} // namespace ndmigrate

#endif
