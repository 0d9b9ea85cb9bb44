// Decides whether one stored offset can go, and makes the edits that remove it.
#ifndef NDMIGRATE_REWRITERS_OFFSETPLAN_H
#define NDMIGRATE_REWRITERS_OFFSETPLAN_H

#include "rewriters/EditBuffer.h"
#include "rewriters/OffsetRoles.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// A file's text, followed by a null byte.
using TextOf = llvm::function_ref<llvm::StringRef(const std::string &)>;

struct OffsetPlan {
  /// If there is any, Files must not be used.
  std::set<Remark> Blockers;
  std::map<std::string, EditBuffer::Result> Files;
  unsigned ViewsMoved = 0;
};

/// What the class's own methods show to need a human, whatever the rest of the code does.
std::set<Remark> blockersInClass(const OffsetRoles &Roles, TextOf Text);

/// The facts must be those of every unit that sees the class.
OffsetPlan planRemoval(const OffsetRoles &Roles, TextOf Text);

/// A call that reaches, in the facts of the edited code, an overload that it did not reach before.
std::optional<Remark> findRedirectedCall(const OffsetRoles &Before, const OffsetFacts &After);

} // namespace ndmigrate

#endif
