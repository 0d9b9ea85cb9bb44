// Shows a parse the files that edits would make.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_NEWFILES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_NEWFILES_H

#include "llvm/Support/VirtualFileSystem.h"

#include <map>

namespace ndmigrate {

/// Disk, and beside its files those of Texts that it lacks, by whatever path they are sought. Texts
/// are keyed by real path, and must outlive the result.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withNewFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
             const std::map<std::string, std::string> &Texts);

} // namespace ndmigrate

#endif
