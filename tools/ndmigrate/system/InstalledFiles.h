// Finds the files that come with the program.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_INSTALLEDFILES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_INSTALLEDFILES_H

#include "checkers/source/PathSet.h"

#include "llvm/Support/FileSystem.h"

namespace ndmigrate {

/// The path of Name in the "lib" beside the program's "bin".
inline std::string installedFile(llvm::StringRef Name) {
  return resolvePath("../../lib/" + Name.str(),
                     llvm::sys::fs::getMainExecutable("ndmigrate", nullptr));
}

} // namespace ndmigrate

#endif
