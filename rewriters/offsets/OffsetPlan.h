// Decides whether one stored offset can go, and makes the edits that remove it.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETPLAN_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETPLAN_H

#include "rewriters/offsets/OffsetDecisions.h"
#include "rewriters/offsets/OffsetSignatures.h"

namespace ndmigrate {

struct OffsetPlan {
  /// With the choices, and the recipients that the edits came to need.
  OffsetRoles Roles;
  std::vector<OffsetDecision> Decisions;
  /// If there is any, Files must not be used.
  std::set<Remark> Blockers;
  std::map<std::string, EditBuffer::Result> Files;
  CallCounts AddedCalls;
  unsigned ViewsMoved = 0;
  /// The reads that get the offset from elsewhere.
  NodeSet MovedReads;
};

/// What the class's own methods show to need a human, whatever the rest of the code does.
std::set<Remark> blockersInClass(OffsetRoles Roles);

/// Whether the views that foreign code makes live on, and may come back to any exported function.
enum class ForeignViews : bool { EndInHandles, AreKept };

/// The facts must hold all the code that uses the class.
OffsetPlan planRemoval(const OffsetRoles &Roles, ForeignViews Abroad);

CallCounts callsIn(const OffsetFacts &Known);

} // namespace ndmigrate

#endif
