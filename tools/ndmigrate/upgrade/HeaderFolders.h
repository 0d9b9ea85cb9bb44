// Finds the folders of old headers whose place the new ones take.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_UPGRADE_HEADERFOLDERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_UPGRADE_HEADERFOLDERS_H

#include "tools/ndmigrate/project/ProjectOptions.h"

#include "llvm/Support/Error.h"

namespace ndmigrate {

/// For ProjectOptions::MovedHeaders. The old twin of a new folder is the include folder, or the
/// folder above one, that has the most of its headers under the same names.
llvm::Expected<std::map<std::string, std::string>> findOldHeaders(const ProjectOptions &Given,
                                                                  const Strings &NewFolders);

} // namespace ndmigrate

#endif
