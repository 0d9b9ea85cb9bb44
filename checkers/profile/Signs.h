// Tests one sign of a dialect against the library's text. libraries/nd4j.yaml lists the forms.
#ifndef NDMIGRATE_CHECKERS_PROFILE_SIGNS_H
#define NDMIGRATE_CHECKERS_PROFILE_SIGNS_H

#include "checkers/profile/LibraryText.h"

#include <optional>

namespace ndmigrate {

/// None if the sign does not hold; otherwise the name of the first thing that shows it.
/// Version is that of the project's settings.
std::optional<std::string> whatShows(llvm::StringRef Sign, LibraryText &Library,
                                     llvm::StringRef Version);

} // namespace ndmigrate

#endif
