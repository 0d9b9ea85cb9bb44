// The evident repairs of the bug checks, which --fix-bugs makes ahead of the migration.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPAIRS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPAIRS_H

#include "tools/ndmigrate/Finding.h"
#include "tools/ndmigrate/SourceIndex.h"

namespace ndmigrate {

/// Puts the repaired texts into Index, and returns what was repaired. A repair that fails
/// verification is left out.
llvm::Expected<std::vector<Finding>> repairBugs(const Project &Code, SourceIndex &Index);

} // namespace ndmigrate

#endif
