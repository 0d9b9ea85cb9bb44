// Compiles all the code that a migration may add, against the project's library.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTTRIAL_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTTRIAL_H

#include "checkers/analysis/ast/ProfileFit.h"
#include "tools/ndmigrate/parse/UnitParser.h"

namespace ndmigrate {

/// One text of the profile.
struct TriedText {
  std::string Key;
  bool IsApi = false, ServesBoundary = false;
  /// The first, with its line of the text; empty if it compiles.
  std::string Error;
};

/// With the flags of Source, in which Fit was measured. Nothing is written.
std::vector<TriedText> trySupport(const CompileUnit &Source, const ProfileFit &Fit,
                                  const Profile &Config);

} // namespace ndmigrate

#endif
