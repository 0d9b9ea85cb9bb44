// What .ndmigrate.yaml says of one project, whichever array library it uses.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROJECTSETTINGS_H
#define NDMIGRATE_CHECKERS_PROFILE_PROJECTSETTINGS_H

#include "checkers/profile/Profile.h"
#include "checkers/source/PathSet.h"

#include <optional>

namespace ndmigrate {

struct ProjectSettings {
  /// Globs of functions.
  Strings Convert, Keep;
  /// Globs of paths, from the file's folder.
  Strings Exclude, Vendored, Own;
  Strings AddedFlags, RemovedFlags;
  /// Macros that no build defines. The code that needs one is out of scope, as an excluded file is.
  Strings NeverDefined;
  /// For an upgrade, as in "scale(data + shapeInfo + offset:elements, factor)".
  Strings Pairings;
  /// The headers that foreign callers see.
  PathSet Boundary;
};

struct Configuration {
  Profile Library;
  ProjectSettings Settings;
};

inline constexpr llvm::StringLiteral SettingsFileName = ".ndmigrate.yaml";

/// The nearest one in or above Start, an absolute path to a file or a folder.
std::optional<std::string> findSettingsFile(llvm::StringRef Start);

/// What the file leaves open, or all without a Path, is read from the library that is found in
/// IncludeFolders. An error names the file and the line, or gives the YAML to add.
llvm::Expected<Configuration> loadConfiguration(const std::optional<std::string> &Path,
                                                const Strings &IncludeFolders = {});

} // namespace ndmigrate

#endif
