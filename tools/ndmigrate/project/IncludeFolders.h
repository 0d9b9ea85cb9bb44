// Where the units of a project look for headers.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_INCLUDEFOLDERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_INCLUDEFOLDERS_H

#include "tools/ndmigrate/project/CompileUnit.h"

namespace ndmigrate {

/// Absolute, in the order of the search; those that every compiler has come last.
Strings includeFoldersOf(llvm::ArrayRef<CompileUnit> Units);

} // namespace ndmigrate

#endif
