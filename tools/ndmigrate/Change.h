// Which units a set of changed files can affect.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHANGE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHANGE_H

#include "tools/ndmigrate/Project.h"

#include "llvm/ADT/StringMap.h"

namespace ndmigrate {

class Change {
public:
  /// Paths are absolute, and need not exist.
  Change(const Strings &Paths, const Project &Code);

  /// Read holds the real paths of the files that the unit reads now.
  bool affects(const Unit &Source, const Strings &Read);

private:
  bool touches(llvm::StringRef File) const;

  bool AffectsAll = false;
  Strings Changed, DeletedNames, ReconfiguredFolders;
  llvm::StringMap<bool> Touched;
};

} // namespace ndmigrate

#endif
