// Decides whether a body only ever adds its offset to its data, so that both can become one
// pointer.
#ifndef NDMIGRATE_REWRITERS_PLAN_FOLDING_H
#define NDMIGRATE_REWRITERS_PLAN_FOLDING_H

#include "checkers/analysis/facts/Facts.h"
#include "rewriters/plan/Liveness.h"

namespace ndmigrate {

/// The uses of the offset that go, and how.
using FoldedTerms = std::map<const Use *, const Addition *>;

std::vector<const Use *> liveUsesOf(int Param, const Body &Definition, const Liveness &Left);

/// None unless the offset is added exactly once wherever the data ends up, and has no other use.
std::optional<FoldedTerms> foldOffset(const Group &Parts, const Body &Definition,
                                      const Liveness &Left);

} // namespace ndmigrate

#endif
