// Finds what was worked out for a unit by its ASTContext, since clang-tidy hands a check nothing
// else.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_UNITSTATE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_UNITSTATE_H

#include <memory>

namespace clang {
class ASTContext;
} // namespace clang

namespace ndmigrate {

/// One for each Key, until the context is destroyed.
std::shared_ptr<void> &slotOf(const clang::ASTContext &Context, const void *Key);

/// The unit's one T, made on first use.
template <typename T> T &stateOf(const clang::ASTContext &Context) {
  static char Key = 0;
  std::shared_ptr<void> &Slot = slotOf(Context, &Key);
  if (!Slot)
    Slot = std::make_shared<T>();
  return *static_cast<T *>(Slot.get());
}

} // namespace ndmigrate

#endif
