// Shows a parse the files as edits would leave them.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_OVERLAY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_OVERLAY_H

#include "tools/ndmigrate/parse/FileTexts.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace ndmigrate {

class Snapshot;

/// Files, but with Texts for the real paths that those have, by whatever path they are sought.
/// Texts must outlive the result. Disk may be null.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withOverlay(const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Files, const FileTexts &Texts,
            Snapshot *Disk);

} // namespace ndmigrate

#endif
