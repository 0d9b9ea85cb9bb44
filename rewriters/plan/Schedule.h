// Orders a plan's work into batches that each build alone, and together come to the same text.
#ifndef NDMIGRATE_REWRITERS_PLAN_SCHEDULE_H
#define NDMIGRATE_REWRITERS_PLAN_SCHEDULE_H

#include "rewriters/plan/Plan.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// Functions whose edits depend on each other, as where one hands its array on to another.
struct Step {
  std::vector<size_t> Functions; ///< Among the plan's candidates, the most called first.
  unsigned Calls = 0;
  unsigned Batch = 0; ///< Counted from 1.
};

struct Schedule {
  /// By batch. The most called come first, each with the rest of its family.
  std::vector<Step> Steps;
  /// For each candidate, in both languages.
  std::vector<unsigned> Calls;
};

Schedule scheduleOf(const Plan &Decided);

struct Pilot {
  size_t Function;
  /// One of its calls that runs without a device, if it has one.
  std::optional<Place> HostCall;
};

/// The function to try first: the smallest change that a build without a device will run. HasCatch
/// tells of a function whose conversion leaves something to be done.
std::optional<Pilot> pilotOf(const Schedule &Order, const Plan &Decided,
                             llvm::function_ref<bool(const Place &)> IsOnHost,
                             llvm::function_ref<bool(size_t)> HasCatch);

} // namespace ndmigrate

#endif
