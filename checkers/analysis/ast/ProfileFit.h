// Which of the profile's types, and which of their members, a unit has.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_PROFILEFIT_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_PROFILEFIT_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/profile/Profile.h"

#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

class Library;

struct TypeFit {
  std::string Key, Name;
  /// Without it, nothing can be migrated.
  bool IsNeeded = false;
  bool IsSeen = false;
  Strings Lacking, LackingKeys;
};

struct ProfileFit {
  std::vector<TypeFit> Types;
  std::optional<LibraryTraits> Traits;
  bool InteropHasOffset = true;
};

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> measureFit(const Profile &Config, ProfileFit &Into);

/// None if the unit does not define the array class.
std::optional<LibraryTraits> traitsOf(const Library &Lib);

/// True unless the unit shows that it has none.
bool interopHasOffset(const Library &Lib);

} // namespace ndmigrate

#endif
