// What the command line says of the code to work on.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTOPTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECTOPTIONS_H

#include "checkers/source/Globs.h"

#include <map>
#include <optional>

namespace ndmigrate {

/// Paths are as the user typed them; openProject resolves them.
struct ProjectOptions {
  Strings BuildDirs, Paths, Exclude, ExtraArgs, ExtraArgsBefore, QueriedCompilers;
  /// What follows "--": the flags that compile Paths without a database.
  std::optional<Strings> FixedFlags;
  Strings JavaDirs;
  std::string JavaClassPath, NewClassPath;
  /// No compile command is read.
  bool IsOnlyJava = false;
  /// By real paths, the folders that take the place of others in the units' include flags.
  std::map<std::string, std::string> MovedHeaders;
};

} // namespace ndmigrate

#endif
