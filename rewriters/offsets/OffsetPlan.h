// Decides whether one stored offset can go, and makes the edits that remove it.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETPLAN_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETPLAN_H

#include "checkers/analysis/collect/Collect.h"
#include "rewriters/offsets/OffsetRoles.h"
#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// A file's text, followed by a null byte.
using TextOf = llvm::function_ref<llvm::StringRef(const std::string &)>;

/// By the file that makes them, since edits move calls within it, and the callee's id.
using CallCounts = std::map<std::pair<std::string, std::string>, unsigned>;

struct OffsetPlan {
  /// If there is any, Files must not be used.
  std::set<Remark> Blockers;
  std::map<std::string, EditBuffer::Result> Files;
  CallCounts AddedCalls;
  unsigned ViewsMoved = 0;
};

/// What the class's own methods show to need a human, whatever the rest of the code does.
std::set<Remark> blockersInClass(const OffsetRoles &Roles, TextOf Text);

/// The facts must be those of every unit that sees the class.
OffsetPlan planRemoval(const OffsetRoles &Roles, TextOf Text);

CallCounts callsIn(const OffsetFacts &Known);

/// The overloads that the calls reach once each of OffsetParams has lost its parameter.
ResolutionCounts overloadsOf(const CallCounts &Calls, const OffsetFacts &Known,
                             const std::map<std::string, int> &OffsetParams);

} // namespace ndmigrate

#endif
