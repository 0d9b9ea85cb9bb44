// Which units a set of changed files can affect.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHANGEDFILES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHANGEDFILES_H

#include "tools/ndmigrate/project/Project.h"

#include "llvm/ADT/StringMap.h"

namespace ndmigrate {

class ChangedFiles {
public:
  /// Paths are absolute, and need not exist.
  ChangedFiles(const Strings &Paths, const Project &Code);

  /// Read holds the real paths of the files that the unit reads now.
  bool affects(const CompileUnit &Source, const Strings &Read);
  /// Whether the file itself is new or edited.
  bool holds(llvm::StringRef File) const;

private:
  bool touches(llvm::StringRef File) const;

  bool AffectsAll = false;
  Strings Changed, DeletedNames, ReconfiguredFolders;
  llvm::StringMap<bool> Touched;
};

} // namespace ndmigrate

#endif
