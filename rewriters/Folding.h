// Decides whether a body only ever adds its offset to its data, so that both can become one
// pointer.
#ifndef NDMIGRATE_REWRITERS_FOLDING_H
#define NDMIGRATE_REWRITERS_FOLDING_H

#include "checkers/analysis/Facts.h"
#include "rewriters/Liveness.h"

namespace ndmigrate {

struct Folding {
  /// Whether every use folds, and the base pointer and the offset are not needed at all.
  bool IsWhole = true;
  /// The uses of the data that become the pointer with the offset added.
  std::set<const Use *> Pointers;
  /// The uses of the offset that go, and how.
  std::map<const Use *, const Addition *> Terms;
};

std::vector<const Use *> liveUsesOf(int Param, const Body &Definition, const Liveness &Left);

Folding foldOffset(const Group &Parts, const Body &Definition, const Liveness &Left);

} // namespace ndmigrate

#endif
