// Shows a change as a patch.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_UNIFIEDDIFF_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_UNIFIEDDIFF_H

#include "tools/ndmigrate/write/FileChange.h"

#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

/// A diff that "git apply" accepts, or nothing if no byte changes.
std::string unifiedDiff(const FileChange &Change, llvm::StringRef DisplayPath);

} // namespace ndmigrate

#endif
