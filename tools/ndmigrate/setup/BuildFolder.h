// Gets a project that is being set up its compile database.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SETUP_BUILDFOLDER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SETUP_BUILDFOLDER_H

#include "tools/ndmigrate/setup/SetUp.h"

namespace ndmigrate {

/// The absolute paths of the Named folders, else of the one build under the root, else of a new
/// one. CMake is run for those that have no database.
llvm::Expected<Strings> prepareBuildFolders(const Strings &Named, SetUp &Job);

/// The one build under Root, if there is just one and it has a database.
Strings existingBuildOf(const std::string &Root);

} // namespace ndmigrate

#endif
