// Tells from words alone which files cannot hold a finding of the checks that run, and what the
// findings of the others depend on.
//
// A finding needs one of a few words: the signs of its check's triggers. A macro, an alias or a
// visible function that holds such a word becomes one itself.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREFILTER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREFILTER_H

#include "tools/ndmigrate/shortcuts/FileWords.h"

#include <set>

namespace ndmigrate {

/// How another file bears on the findings of one.
struct Influence {
  /// It has none if the other is included before this offset.
  unsigned From = UINT_MAX;
  bool EvenIfLater = false, OrderMatters = false;
};

struct FileDependencies {
  /// Where the code of the file starts.
  unsigned From = 0;
  WordSet Words;
  llvm::DenseMap<size_t, Influence> Files;
};

/// Files are known by their indices in the list that it is made from.
class Prefilter {
public:
  struct File {
    llvm::StringRef Text;
    bool IsIncluded = false;
    FileWords Words;
  };

  Prefilter(const Profile &Config, const WordReader &Reader, std::vector<File> All);

  /// Too many classes look like buffers, so the users of one become suspects only once a parse has
  /// shown that it stores an offset. Returns false if that is no news.
  bool confirmBuffers(const std::set<std::string> &Classes);
  /// Whether such a parse must look at the file, even if its findings are not shown.
  bool mayDefineBuffer(size_t Index) const { return BufferHomes.contains(Index); }

  bool mayHoldFinding(size_t Index) const;
  bool mayDeclareGroup(size_t Index) const;
  /// Code can call an operator of this file's, and get a finding, without a telling word.
  bool spreadsToReaders(size_t Index) const { return Spreading.contains(Index); }
  const FileLayout &layoutOf(size_t Index) const { return Files[Index].Words.Layout; }

  FileDependencies needsOf(size_t Index, bool OnlyForBuffers) const;
  /// The macros and types that decide which functions it declares with an array in pieces.
  FileDependencies groupNeedsOf(size_t Index) const;
  /// What could give its text another meaning, if the unit read its files in another order.
  FileDependencies
  orderNeedsOf(size_t Index,
               llvm::function_ref<bool(uint32_t File, unsigned Offset)> MayBeActive) const;

  /// Every word that code in these files may lead the analysis to, and asValue, the classes whose
  /// methods it may read.
  WordSet reachOf(llvm::ArrayRef<size_t> Indices) const;

private:
  struct Site {
    size_t File;
    const DefinitionWords *Defined;
  };

  /// One that may store an offset.
  struct BufferClass {
    /// The words through which code reaches the offset.
    WordSet Uses;
    /// The files that define the class or its members.
    llvm::DenseSet<size_t> Homes;
  };

  struct Taint {
    WordSet Words;
    /// Those among them that may make a handle.
    WordSet Makers;
  };

  template <typename Visitor> void forEachSite(Visitor Visit) const;
  WordSet withAliasesOf(WordSet Words) const;
  WordSet seeds(const WordReader &Reader) const;
  bool hidesShimsName(const DefinitionWords &Defined) const;
  void addBuffer(const BufferOutline &Buffer, size_t Home);
  void spreadAll(WordSet Seeds);
  bool isLibrarys(const DefinitionWords &Member) const {
    return LibraryClasses.contains(Member.Owner);
  }
  bool mayGivePart(const DefinitionWords &Function, const Taint &Known) const;
  bool isMacro(Word Name) const;
  WordList namesMadeBy(const DefinitionWords &Call) const;
  void spreadFrom(const Site &At, Taint &Known) const;
  Taint spread(Taint Known, bool FromMainFiles) const;
  bool mayDeclareGroup(const DefinitionWords &Written) const;
  bool isSuspect(const DefinitionWords &Written, size_t Index) const;
  WordList waysInto(const DefinitionWords &Defined) const;
  bool hasRival(const Site &At) const;
  void noteInfluence(const Site &At, FileDependencies &Into) const;
  /// Adds the words of each definition that they lead to, if Follows says so.
  void widen(WordSet &Words, llvm::function_ref<bool(const Site &)> Follows) const;

  const Profile &Config;
  const TriggerSigns Signs;
  std::vector<File> Files;
  llvm::DenseMap<Word, llvm::SmallVector<Site, 1>> Sites, Entrances;
  WordSet LibraryClasses, Arrays;
  /// The macros that may declare a function that takes an array in pieces.
  WordSet Declaring;
  WordSet Deprecated;
  /// Any call may then be one of a shim.
  bool HasHiddenShim = false;
  llvm::DenseMap<Word, BufferClass> Buffers;
  /// A header can call what the main file defines, but no other main file can.
  Taint InMainFiles, InHeaders;
  llvm::DenseSet<size_t> Spreading, BufferHomes;
};

} // namespace ndmigrate

#endif
