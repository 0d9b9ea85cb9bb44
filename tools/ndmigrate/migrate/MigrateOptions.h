// What the command line says to the commands that rewrite code.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_MIGRATEOPTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_MIGRATEOPTIONS_H

#include "tools/ndmigrate/project/ProjectOptions.h"

namespace ndmigrate {

struct MigrateOptions {
  Strings Only, NewHeaders;
  std::string Report;
  std::optional<unsigned> Batch;
  bool Write = false, FixBugs = false, KeepsShims = false;
  /// The project's own functions stay, and only calls of shims change.
  bool OnlyCalls = false;
};

/// All that decides the outcome, and that the next command to type must repeat.
struct MigrationRequest {
  ProjectOptions Project;
  MigrateOptions Migrate;
};

} // namespace ndmigrate

#endif
