// Decides which functions change and how each call is rewritten. No text is read or written here.
#ifndef NDMIGRATE_REWRITERS_PLAN_PLAN_H
#define NDMIGRATE_REWRITERS_PLAN_PLAN_H

#include "rewriters/plan/Liveness.h"
#include "rewriters/plan/Passing.h"

namespace ndmigrate {

struct PlannedCall {
  const Call *Site;
  size_t Callee;
  std::vector<Passing> Passings; ///< One for each of the callee's handles.
};

struct Plan {
  /// Those that are held back have their obstacles.
  std::vector<Candidate> Candidates;
  std::vector<PlannedCall> Calls;
  std::map<std::string, Liveness> Files;

  const Liveness &livenessOf(const std::string &File) const;
};

/// The plan points into Known.
Plan makePlan(const std::vector<Candidate> &Candidates, const Facts &Known, const Profile &Config);

} // namespace ndmigrate

#endif
