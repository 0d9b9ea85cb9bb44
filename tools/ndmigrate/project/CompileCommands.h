// Finds and reads the commands with which a build compiles its units.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILECOMMANDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILECOMMANDS_H

#include "tools/ndmigrate/project/CompileUnit.h"
#include "tools/ndmigrate/project/ProjectOptions.h"

namespace ndmigrate {

struct CompileCommands {
  /// The C, C++ and CUDA units, each with the command that its build runs.
  std::vector<CompileUnit> Units;
  /// The real paths of the folders that hold the databases.
  Strings Folders;
};

/// From "-- FLAGS", else from the databases of -p, else from the nearest database.
llvm::Expected<CompileCommands> loadCompileCommands(const ProjectOptions &Given);

} // namespace ndmigrate

#endif
