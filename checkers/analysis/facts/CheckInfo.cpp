#include "checkers/analysis/facts/CheckInfo.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

std::vector<CheckInfo> &registeredChecks() {
  static std::vector<CheckInfo> All;
  return All;
}

bool findsBugs(llvm::StringRef Check) {
  return llvm::any_of(registeredChecks(),
                      [&](const CheckInfo &Each) { return Each.Name == Check && Each.FindsBugs; });
}

} // namespace ndmigrate
