// Reads clangd's settings as clangd does, since it skips our checks without a word.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SETUP_CLANGDCONFIG_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SETUP_CLANGDCONFIG_H

#include "tools/ndmigrate/project/Project.h"

namespace ndmigrate {

/// The folder whose database clangd uses for the files in Folder unless told otherwise, or empty.
std::string databaseFoundByClangd(llvm::StringRef Folder);

/// Each reason why ndmigrate-clangd would show no finding in some of Code's own units, with its
/// mend.
Strings whyEditorShowsNothing(const Project &Code);

/// The same for settings that give clangd other flags than the commands have.
Strings whyEditorMayShowLess(const Project &Code);

} // namespace ndmigrate

#endif
