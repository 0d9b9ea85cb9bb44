// Finds out all that a command which rewrites code must know.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OPENWORKSPACE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OPENWORKSPACE_H

#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

/// Opens the project, repairs it in memory if asked to, and surveys it in both languages. A shard
/// stops when it has its facts.
llvm::Expected<std::unique_ptr<Workspace>> openWorkspace(const MigrationRequest &Given,
                                                         const ParseOptions &Parse);

} // namespace ndmigrate

#endif
