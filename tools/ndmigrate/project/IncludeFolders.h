// Where the units of a project look for headers.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_INCLUDEFOLDERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_INCLUDEFOLDERS_H

#include "tools/ndmigrate/project/CompileUnit.h"

#include <map>

namespace ndmigrate {

/// Absolute, in the order of the search; those that every compiler has come last.
Strings includeFoldersOf(llvm::ArrayRef<CompileUnit> Units);

/// Points the include flags that name a key of Moved, or a folder below one, to its value.
void moveIncludeFolders(CompileUnit &Source, const std::map<std::string, std::string> &Moved);

} // namespace ndmigrate

#endif
