// Makes units for the project's files that no build reads as its own.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_UNREADFILES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_UNREADFILES_H

#include "tools/ndmigrate/parse/UnitInputs.h"

namespace ndmigrate {

struct UnreadFiles {
  /// Each must parse.
  Strings Asked;
  /// Checked if they do.
  Strings Tried;
  /// Headers that may serve to read one of the others.
  Strings Spare;
};

/// Appends units to Code, and gives the indices of those that together read Files.
llvm::Expected<std::vector<size_t>> addUnitsFor(const UnreadFiles &Files, Project &Code,
                                                UnitInputs &Inputs);

/// Makefiles and manuals include such files too.
bool mayBeOtherText(llvm::StringRef File);

/// Whether Text has the file name Name as an #include or __has_include would end.
bool mayInclude(llvm::StringRef Text, llvm::StringRef Name);

} // namespace ndmigrate

#endif
