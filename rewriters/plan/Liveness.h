// Which of a file's code is still there once the calls are rewritten.
#ifndef NDMIGRATE_REWRITERS_PLAN_LIVENESS_H
#define NDMIGRATE_REWRITERS_PLAN_LIVENESS_H

#include "checkers/source/Place.h"

#include <algorithm>
#include <set>

namespace ndmigrate {

struct Liveness {
  std::set<Range> Dropped;
  /// Text within dropped code that is written again, such as the name of an array.
  std::set<Range> Reused;
  std::set<Range> DeadLocals;

  bool isLive(unsigned Offset) const {
    const auto Holds = [&](Range Bytes) { return Bytes.contains(Offset); };
    return std::ranges::any_of(Reused, Holds) ||
           (std::ranges::none_of(Dropped, Holds) && std::ranges::none_of(DeadLocals, Holds));
  }
};

} // namespace ndmigrate

#endif
