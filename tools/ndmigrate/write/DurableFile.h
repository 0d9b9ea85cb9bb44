// File operations whose effect is on the disk when they return, so that their order survives a
// power cut.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_DURABLEFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_DURABLEFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

#include <optional>

namespace ndmigrate {

/// Makes a new file in place of any at Path, with the mode and the owner of Like if that is given.
llvm::Error writeDurably(llvm::StringRef Path, llvm::StringRef Bytes,
                         const std::optional<llvm::sys::fs::file_status> &Like = std::nullopt);

/// From and To are in one folder.
llvm::Error renameDurably(llvm::StringRef From, llvm::StringRef To);

llvm::Error removeDurably(llvm::StringRef Path);

/// Makes the creation or removal of Path durable.
llvm::Error syncFolderOf(llvm::StringRef Path);

} // namespace ndmigrate

#endif
