// Gives a file that no build compiles the command of a similar one, chosen as clangd chooses.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NEIGHBOURS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NEIGHBOURS_H

#include "tools/ndmigrate/project/CompileUnit.h"

namespace ndmigrate {

/// For each file, a unit for each configuration of its neighbour in Built, which is not empty.
std::vector<CompileUnit> commandsFor(const Strings &Files, const std::vector<CompileUnit> &Built);

/// For such a unit, whose command is Clang's by now: the neighbour may be in another language.
void useLanguageOfFile(CompileUnit &Source);

} // namespace ndmigrate

#endif
