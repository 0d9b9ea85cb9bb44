// Whether the object code of a unit needs the compiled library, or only its headers.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_LIBRARYSYMBOLS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_LIBRARYSYMBOLS_H

#include "checkers/profile/Profile.h"

#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

/// Sets Into to a function of the library that the unit's code reaches and that no header defines,
/// if there is one. The arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> findLibrarySymbol(const Profile &Config, std::string &Into);

} // namespace ndmigrate

#endif
