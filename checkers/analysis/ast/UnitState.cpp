#include "checkers/analysis/ast/UnitState.h"

#include "clang/AST/ASTContext.h"

#include <map>
#include <mutex>

namespace ndmigrate {

namespace {

/// An editor parses several units at once.
struct Registry {
  std::mutex Mutex;
  std::map<const void *, std::map<const void *, std::shared_ptr<void>>> ByContext;
};

Registry &registry() {
  // Never destroyed, as another thread may still parse when the program ends.
  static Registry &One = *new Registry;
  return One;
}

void forget(void *Context) {
  const std::scoped_lock Guard(registry().Mutex);
  registry().ByContext.erase(Context);
}

} // namespace

std::shared_ptr<void> &slotOf(const clang::ASTContext &Context, const void *Key) {
  const std::scoped_lock Guard(registry().Mutex);
  const auto [Known, IsNew] = registry().ByContext.try_emplace(&Context);
  if (IsNew)
    Context.AddDeallocation(forget, const_cast<clang::ASTContext *>(&Context));
  return Known->second[Key];
}

} // namespace ndmigrate
