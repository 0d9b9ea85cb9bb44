// Picks the values of a profile's choices by what the library declares.
#ifndef NDMIGRATE_CHECKERS_PROFILE_DIALECT_H
#define NDMIGRATE_CHECKERS_PROFILE_DIALECT_H

#include "checkers/profile/ProfileKeys.h"

namespace ndmigrate {

struct Dialect {
  /// What the code showed; empty if it has no array class, or was not asked.
  ValuesByKey Read;
  /// For some keys, the value that is taken where the code shows none, as it is right either way.
  ValuesByKey Cautious;
  /// The built-in profile that differs least from that, and where it does.
  std::string Nearest;
  ValuesByKey Departures;
  /// Every key that has choices, whether it was read or set.
  ValuesByKey InForce;
  /// Those that the project's settings set.
  Strings OwnKeys;

  /// One line.
  std::string describe() const;
  /// The lines of a settings file that say the same.
  std::string asSettings() const;
};

/// Sets each key that has choices and is not among OwnKeys, and tells Found which. An error has the
/// YAML to add. Version is that of the project's settings.
llvm::Error readDialect(Draft &Into, const Strings &OwnKeys, const Strings &IncludeFolders,
                        llvm::StringRef Version, Dialect &Found);

/// What Code shows, where that proves a value of Taken wrong. What the settings themselves say
/// stands, unless it gives an accessor another's meaning.
ValuesByKey contradictionsOf(const Dialect &Taken, const Dialect &Code);

/// Keys with a dot, as sections.
std::string asYaml(const ValuesByKey &Values);

} // namespace ndmigrate

#endif
