// Spares each worker of a run reading the library's dialect again. An editor shares nothing, since
// its files change while it runs.
#ifndef NDMIGRATE_CHECKERS_PROFILE_SHAREDCONFIGURATION_H
#define NDMIGRATE_CHECKERS_PROFILE_SHAREDCONFIGURATION_H

#include "checkers/profile/ProjectSettings.h"

namespace ndmigrate {

/// What loadConfiguration gave for these. To be called while no check runs.
void shareConfiguration(std::optional<std::string> Path, const Strings &IncludeFolders,
                        Configuration Loaded);

/// The shared one, if it is of this file and the folders lead to the same library; else it is
/// loaded.
llvm::Expected<Configuration> configurationFor(const std::optional<std::string> &Path,
                                               const Strings &IncludeFolders);

} // namespace ndmigrate

#endif
