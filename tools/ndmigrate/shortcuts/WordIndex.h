// The words of all the files that some units read, and which of those files are suspects.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_WORDINDEX_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_WORDINDEX_H

#include "tools/ndmigrate/parse/Runner.h"
#include "tools/ndmigrate/shortcuts/Prefilter.h"

#include <set>

namespace ndmigrate {

/// A command line in three parts.
struct Flags {
  /// Each -D and -U, and the name of its macro.
  std::vector<std::pair<std::string, Word>> Macros;
  /// All the rest, but for the file and the folders of headers.
  Strings Language;
};
Flags flagsOf(const CompileUnit &Source);

/// Whether a comment in Text may silence one of our checks by name.
bool hasOurNoLint(llvm::StringRef Text);

class WordIndex {
public:
  /// Units have been scanned.
  WordIndex(const Project &Code, Runner &Run, llvm::ArrayRef<size_t> Units, Triggers Sought);

  /// It numbers files as the scanner does.
  const Prefilter &prefilter() const { return *Found; }
  Prefilter &prefilter() { return *Found; }

  const Project &Code;
  UnitInputs &Inputs;

private:
  /// The -D flags, as a header would say them.
  std::string Defines;
  std::optional<Prefilter> Found;
};

} // namespace ndmigrate

#endif
