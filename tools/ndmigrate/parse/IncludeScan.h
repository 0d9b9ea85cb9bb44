// Runs the preprocessor over a unit's directives alone, which is far faster than a parse.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_INCLUDESCAN_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_INCLUDESCAN_H

#include "tools/ndmigrate/project/Project.h"

#include "llvm/ADT/StringMap.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/parse/UnitParser.h"
#include <memory>
#include <mutex>

namespace ndmigrate {

class Snapshot;

/// One time that a unit reads one file.
struct Inclusion {
  /// Indices into the scanner's names: the real path, and what an #include anywhere could say to
  /// get the same. The second is empty for the unit's own file, and for one that a flag includes.
  uint32_t File = 0, Spelling = 0;
  /// Where the #include is, in the nearest earlier inclusion that is less deep.
  uint32_t Offset = 0;
  /// A hash of what its conditionals left out.
  uint32_t Branches = 0;
  uint16_t Depth = 0;
  bool IsSystem = false;
};

struct Trace {
  /// In the order of reading, from the unit's own file. Empty if the preprocessor failed.
  std::vector<Inclusion> Inclusions;
  std::string Failure;
  /// It holds for no other file with the same directives, as where one of them uses __FILE__.
  bool DependsOnOwnText = false;
};

/// What conditionals leave out of one file, each from its "#" to the word of the directive that
/// ends it.
using Skips = std::vector<Range>;
/// As Inclusion::Branches.
uint32_t branchesOf(const Skips &LeftOut);

/// Whether it has something that bears on what a unit reads, and that a scan of directives would
/// miss.
bool hidesDirectives(llvm::StringRef Text);

/// May be used from several threads at once, but names() only while no scan runs.
class IncludeScanner {
public:
  explicit IncludeScanner(Snapshot &Disk);
  ~IncludeScanner();

  Trace scan(const CompileUnit &Source, const FileTexts &Overlay = {});

  /// Null unless a scan of this run has read the file so, and it is no system header.
  const Skips *skipsOf(const Inclusion &Read);
  const Strings &names() const { return Names; }
  uint32_t indexOf(llvm::StringRef Name);
  /// The sorted real paths.
  Strings filesIn(const Trace &Read) const;

private:
  struct Directives;
  class Action;
  class Tracer;

  const Directives &directivesOf(llvm::StringRef Text);

  Snapshot &Disk;
  std::mutex Mutex;
  Strings Names;
  llvm::StringMap<uint32_t> Indices;
  std::map<const char *, std::unique_ptr<Directives>> Scanned;
  std::map<std::pair<uint32_t, uint32_t>, Skips> SkipsByBranches;
};

/// Success, unless the preprocessor failed.
llvm::Error failureOf(const Trace &Read, const CompileUnit &Source, const Project &Code);

} // namespace ndmigrate

#endif
