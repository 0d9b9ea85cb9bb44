// The text of every source file, compiled or not, and which units read it.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SOURCEINDEX_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SOURCEINDEX_H

#include "checkers/source/Lexicon.h"
#include "tools/ndmigrate/parse/Runner.h"

#include <map>
#include <set>

namespace ndmigrate {

/// Indices into Project::Units.
using UnitSet = std::set<size_t>;

class SourceIndex {
public:
  static llvm::Expected<SourceIndex> build(const Project &Code, Runner &Run);

  /// Followed by a null byte. Empty for a file that is neither in the project nor read by a unit.
  llvm::StringRef text(const std::string &Path) const;
  llvm::StringRef textOnDisk(const std::string &Path) const;
  /// From now on, the file reads as Text. Its includes must be the same.
  void overlay(const std::string &Path, std::string Text) { Overlay[Path] = std::move(Text); }
  const FileTexts &overlay() const { return Overlay; }
  /// The files under the root that are not generated, the excluded ones too.
  const Strings &ownFiles() const { return Own; }
  const Lexicon &aliases() const { return Names; }
  /// Those in the files that some unit reads.
  const std::vector<Alias> &compiledAliases() const { return CompiledAliases; }

  /// The files, wherever they are, that some unit reads and that hold Text.
  Strings filesContaining(llvm::StringRef Text) const;
  Strings filesRead() const { return filesContaining(""); }
  UnitSet unitsReading(const std::string &Path) const;
  /// Adds the units that compile each file or, for each way through a header's conditionals that
  /// none of Units takes, the smallest that does.
  void cover(const Strings &Paths, UnitSet &Units) const;
  /// What parses its units.
  Runner &runner() const { return *Run; }

private:
  struct File {
    llvm::StringRef Text;
    std::vector<size_t> Readers;
  };

  const Project *Code = nullptr;
  Runner *Run = nullptr;
  std::map<std::string, File> Files;
  std::vector<size_t> FilesRead; ///< By each unit.
  FileTexts Overlay;
  Strings Own;
  Lexicon Names;
  std::vector<Alias> CompiledAliases;
};

} // namespace ndmigrate

#endif
