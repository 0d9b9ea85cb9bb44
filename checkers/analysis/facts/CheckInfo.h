// What each check says of itself, for the code that runs it or shows its findings.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CHECKINFO_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CHECKINFO_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace ndmigrate {

struct CheckInfo {
  llvm::StringRef Name;
  /// Otherwise it advises on a migration.
  bool FindsBugs = false;
  /// Its fix-its are for 'migrate --fix-bugs'.
  bool HasRepair = false;
};

/// The checks that are linked in, in no order.
std::vector<CheckInfo> &registeredChecks();

bool findsBugs(llvm::StringRef Check);

} // namespace ndmigrate

#endif
