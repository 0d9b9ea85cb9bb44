// Chooses the headers that are worth precompiling, and the units that may read each of them first.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREAMBLECHOICE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREAMBLECHOICE_H

#include "tools/ndmigrate/shortcuts/ParsePlan.h"

namespace ndmigrate {

struct SharedHeader {
  /// A unit with the flags of its users, whose file only includes it.
  CompileUnit Alone;
  std::vector<const Assignment *> Users;
};

/// Makes a file that lasts for the run, and gives its path.
using TemporaryFileMaker =
    llvm::function_ref<std::string(llvm::StringRef Extension, llvm::StringRef Text)>;

/// A unit is a user only if, with the header put first, it reads the same files with the same
/// branches, and none of its own files sees other macros, types or overloads than before.
std::vector<SharedHeader> chooseSharedHeaders(llvm::ArrayRef<Assignment> Plan,
                                              const WordIndex &Words, unsigned Jobs,
                                              TemporaryFileMaker MakeFile);

CompileUnit withFlags(CompileUnit Source, const Strings &More);

} // namespace ndmigrate

#endif
