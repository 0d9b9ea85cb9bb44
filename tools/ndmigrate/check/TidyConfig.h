// What the .clang-tidy files above a source file say about our checks and their flags.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_TIDYCONFIG_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_TIDYCONFIG_H

#include "tools/ndmigrate/project/Project.h"

namespace ndmigrate {

struct TidyConfig {
  /// Globs, between commas.
  std::string Checks;
  FlagChanges Flags;
};

/// Keys that we have no use for are passed over, since a later clang-tidy may know them. A file
/// that does not parse is an error if it may speak of our checks or of flags.
llvm::Expected<TidyConfig> readTidyConfig(llvm::StringRef SourceFile);

/// Those of Checks that Config leaves on. Unless it turns one of ours on, its "-*" was written for
/// other checks, and does not count.
Strings enabledBy(const TidyConfig &Config, Strings Checks);

} // namespace ndmigrate

#endif
