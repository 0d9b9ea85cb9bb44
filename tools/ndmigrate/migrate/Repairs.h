// The evident repairs of the bug checks, which --fix-bugs makes ahead of the migration.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REPAIRS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REPAIRS_H

#include "tools/ndmigrate/check/Finding.h"
#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

/// Puts the repaired texts into Index, and returns what was repaired. A repair that fails
/// verification is left out.
llvm::Expected<std::vector<Finding>> repairBugs(const Project &Code, SourceIndex &Index);

} // namespace ndmigrate

#endif
