// Which key of the profile gave a piece of the support code that a migration added.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTKEYS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTKEYS_H

#include "checkers/profile/Profile.h"
#include "checkers/source/Place.h"

namespace ndmigrate {

/// Offset lies in Added, which is all that was put at the top of the file whose text is Text.
std::string keyOfSupportAt(unsigned Offset, Range Added, llvm::StringRef Text,
                           const Profile &Config);

} // namespace ndmigrate

#endif
