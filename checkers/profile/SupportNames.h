// Gives the support classes the names by which code outside their header knows them.
#ifndef NDMIGRATE_CHECKERS_PROFILE_SUPPORTNAMES_H
#define NDMIGRATE_CHECKERS_PROFILE_SUPPORTNAMES_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

/// A class that its text does not declare, or that is given with a scope, keeps its name. Fails if
/// the header's keys are unfit.
llvm::Error qualifySupport(Profile &Config);

} // namespace ndmigrate

#endif
