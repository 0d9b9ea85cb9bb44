// Sets of files, named as people name them: by a file, a folder or a glob.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PATHSET_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PATHSET_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

/// Name, taken from the folder Base, as an absolute path without symbolic links. Its end need not
/// exist.
std::string resolvePath(llvm::StringRef Name, llvm::StringRef Base);

/// Whether Path is Folder or lies below it.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

class PathSet {
public:
  /// Adds what Pattern names, taken from the folder Base, and everything below that. "*" also
  /// matches "/", and "**/" matches no folder too.
  llvm::Error add(llvm::StringRef Pattern, llvm::StringRef Base);

  bool contains(llvm::StringRef RealPath) const;

private:
  /// Glob, if any, is matched against the path from Folder.
  struct Entry {
    std::string Folder, Glob;
  };
  std::vector<Entry> Entries;
};

} // namespace ndmigrate

#endif
