// Parses one unit, and gives the hand-written JNI functions that an added view could throw through.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_JNIFUNCTIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_JNIFUNCTIONS_H

#include "checkers/profile/Profile.h"
#include "checkers/source/Place.h"

#include <functional>
#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

inline constexpr llvm::StringLiteral JniPrefix = "Java_";

struct JniFunction {
  Place Where;
  Range Body;
  /// Why a handler would not do; empty if it does.
  std::string Trouble;
  /// The name of its JNIEnv*; if it has none, then where one goes.
  std::string Environment;
  unsigned EnvironmentAt = 0;
  bool HasTry = false, HasResult = false, SeesStdException = false;
};

/// IsOwn tells the project's files by real path. The arguments must outlive the action.
std::unique_ptr<clang::FrontendAction>
collectJniFunctions(const Profile &Config, std::function<bool(llvm::StringRef)> IsOwn,
                    std::vector<JniFunction> &Into);

} // namespace ndmigrate

#endif
