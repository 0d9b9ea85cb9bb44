// What each unit reads. A scan is kept for later runs, and holds as long as the unit's files have
// the same bytes and every search for a header would end as it did.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_UNITINPUTS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_UNITINPUTS_H

#include "checkers/source/Lexicon.h"
#include "tools/ndmigrate/parse/IncludeScan.h"
#include "tools/ndmigrate/parse/ResultStore.h"

#include "llvm/ADT/StringSet.h"

namespace ndmigrate {

class UnitInputs {
public:
  /// Code and Store must outlive it.
  UnitInputs(const Project &Code, ResultStore &Store, const ParseOptions &Given);
  ~UnitInputs();

  /// Units are indices into Code.Units, here and below. The rest may be asked only of these.
  void scan(llvm::ArrayRef<size_t> Units);
  /// Fails if the preprocessor does.
  llvm::Error scanAll();

  const Trace &traceOf(size_t Unit) const { return Traces[Unit]; }
  Strings filesOf(size_t Unit) const { return Scanner.filesIn(Traces[Unit]); }
  /// What the units that were scanned read, but for system headers.
  llvm::StringSet<> filesOfAll() const;
  /// For each, of its command and of all that it reads, with the edits. Empty where the
  /// preprocessor fails.
  Strings digestsOf(llvm::ArrayRef<size_t> Units, const FileTexts &Overlay);

  const std::string &pathOf(uint32_t File) const { return Scanner.names()[File]; }
  llvm::StringRef textOf(uint32_t File) const;
  /// Of all that the scanned units read.
  std::vector<llvm::StringRef> allTexts();
  /// One for each path, which need not be read by any unit. A file is lexed for this only once.
  std::vector<const Lexicon *> lexiconsOf(const Strings &Paths);
  IncludeScanner &scanner() { return Scanner; }
  Snapshot &disk() const { return *Disk; }

private:
  struct Table;

  std::string digestOfText(uint32_t File, llvm::StringRef Text) const;
  const std::string &digestOfFile(uint32_t File);
  std::string digestOf(size_t Unit, const Trace &Read, const FileTexts &Overlay);
  /// Number is that of the shard that printed the table, or 0 for the cache's.
  std::string tableKey(unsigned Number) const;
  void load(unsigned Number);
  void save();

  const Project &Code;
  ResultStore &Store;
  unsigned Jobs;
  const unsigned OwnNumber;
  const bool SharesScans;
  bool IsLoaded = false;
  std::unique_ptr<Snapshot> Disk;
  IncludeScanner Scanner;
  std::vector<Trace> Traces;
  Strings FileDigests;
  std::map<std::string, Lexicon> Lexicons;
};

} // namespace ndmigrate

#endif
