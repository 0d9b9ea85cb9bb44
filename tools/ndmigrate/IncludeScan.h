// Finds the files that each unit reads, far faster than a parse would.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_INCLUDESCAN_H
#define NDMIGRATE_TOOLS_NDMIGRATE_INCLUDESCAN_H

#include "tools/ndmigrate/Project.h"

namespace ndmigrate {

/// For each of Code.Units, the sorted real paths of the files that it reads, itself included.
llvm::Expected<std::vector<Strings>> scanIncludes(const Project &Code, unsigned Jobs);

} // namespace ndmigrate

#endif
