// Which of the profile's types, and which of their members, a unit has.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_PROFILEFIT_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_PROFILEFIT_H

#include "checkers/profile/Profile.h"

#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

struct TypeFit {
  std::string Key, Name;
  /// Without it, nothing can be migrated.
  bool IsNeeded = false;
  bool IsSeen = false;
  Strings Lacking;
};

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> measureFit(const Profile &Config,
                                                  std::vector<TypeFit> &Into);

} // namespace ndmigrate

#endif
