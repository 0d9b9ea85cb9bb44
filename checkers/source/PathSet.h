// Sets of files, named as people name them: by a file, a folder or a glob.
#ifndef NDMIGRATE_CHECKERS_SOURCE_PATHSET_H
#define NDMIGRATE_CHECKERS_SOURCE_PATHSET_H

#include "llvm/ADT/Twine.h"

#include <string>
#include <vector>

namespace ndmigrate {

/// Name, taken from the folder Base, as an absolute path without symbolic links. Its end need not
/// exist.
std::string resolvePath(llvm::StringRef Name, llvm::StringRef Base = ".");

/// Whether something has that name, be it a link that leads nowhere.
bool isPresent(const llvm::Twine &Path);

/// Whether Path is Folder or lies below it.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// The way from Folder down to Path, or Path itself if it is not below Folder.
llvm::StringRef pathFrom(llvm::StringRef Folder, llvm::StringRef Path);

class PathSet {
public:
  /// Adds what Pattern names, taken from the folder Base, and everything below that. "*" also
  /// matches "/", "**/" may match no folder at all, and a glob without "/" matches at any depth.
  void add(llvm::StringRef Pattern, llvm::StringRef Base);

  bool contains(llvm::StringRef RealPath) const;

private:
  /// Glob, if there is one, is matched against the way from Start.
  struct Entry {
    std::string Start, Glob;
  };
  std::vector<Entry> Entries;
};

} // namespace ndmigrate

#endif
