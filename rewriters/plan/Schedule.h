// Orders a plan's work into batches that each build alone, and together come to the same text.
#ifndef NDMIGRATE_REWRITERS_PLAN_SCHEDULE_H
#define NDMIGRATE_REWRITERS_PLAN_SCHEDULE_H

#include "rewriters/plan/Plan.h"

namespace ndmigrate {

/// Functions whose edits depend on each other, as where one hands its array on to another.
struct Step {
  std::vector<size_t> Functions; ///< Among the plan's candidates, the most called first.
  unsigned Calls = 0;
  unsigned Batch = 0; ///< Counted from 1.
};

struct Schedule {
  /// The most called first.
  std::vector<Step> Steps;
  /// For each candidate, in both languages.
  std::vector<unsigned> Calls;
  /// The function to try first: the smallest change that rewrites a call too.
  std::optional<size_t> Pilot;
};

Schedule scheduleOf(const Plan &Decided);

} // namespace ndmigrate

#endif
