// Makes the next 'git commit' run the checks, whether or not the pre-commit program is in use.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SETUP_COMMITHOOK_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SETUP_COMMITHOOK_H

#include "tools/ndmigrate/setup/SetUp.h"

namespace ndmigrate {

/// Writes the script that checks a commit, and what runs it: this clone's hook, and the entry for
/// pre-commit that other clones can install.
llvm::Error addCommitHook(SetUp &Job);

} // namespace ndmigrate

#endif
