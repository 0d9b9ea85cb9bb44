// Gives a project the profile that fits the library which its units read.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTPROFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTPROFILE_H

#include "checkers/profile/Dialect.h"
#include "tools/ndmigrate/project/Project.h"

namespace ndmigrate {

/// Reads the settings file, if there is one. What it leaves open is read from the library, once
/// Code has its units.
llvm::Error readConfiguration(Project &Code);

/// What the library declares, whatever the settings say. None if that cannot be read.
std::optional<Dialect> dialectDeclaredBy(const Project &Code);

/// The values that the library shows, where they prove the profile in force wrong.
ValuesByKey contradictionsIn(const Project &Code);

/// Says which profile was taken from the code, or that the one which the settings name is wrong.
void announceProfile(const Project &Code);

} // namespace ndmigrate

#endif
