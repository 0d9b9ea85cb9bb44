// Turns the command that a build runs into one that Clang can parse with.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_CLANGFLAGS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_CLANGFLAGS_H

#include "tools/ndmigrate/project/CompileUnit.h"
#include "tools/ndmigrate/project/ProjectOptions.h"

namespace ndmigrate {

/// Source's command without what only its own compiler knows or what would write a file, and with
/// the extra arguments that were given.
llvm::Expected<Strings> clangCommand(const CompileUnit &Source, const ProjectOptions &Given,
                                     const Strings &RemovedGlobs = {});

} // namespace ndmigrate

#endif
