// Gives a project the profile that fits the library which its units read.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTPROFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTPROFILE_H

#include "checkers/profile/Dialect.h"
#include "checkers/profile/ProjectSettings.h"
#include "tools/ndmigrate/project/CompileUnit.h"

namespace ndmigrate {

/// Reads the settings file in Root, if there is one. What it leaves open is read from the library
/// that Units include.
llvm::Expected<Configuration> configurationOf(const std::string &Root,
                                              llvm::ArrayRef<CompileUnit> Units);

/// What the library declares, whatever the settings say. None if that cannot be read.
std::optional<Dialect> dialectDeclaredTo(llvm::ArrayRef<CompileUnit> Units);

/// The values that the library shows, where they prove Config wrong.
ValuesByKey contradictionsTo(const Profile &Config, llvm::ArrayRef<CompileUnit> Units);

/// Says which profile was taken from the code, or that the one which the settings name is wrong.
void announceProfile(const Profile &Config, llvm::ArrayRef<CompileUnit> Units);

} // namespace ndmigrate

#endif
