// Which of a file's code is still there once the calls are rewritten.
#ifndef NDMIGRATE_REWRITERS_PLAN_LIVENESS_H
#define NDMIGRATE_REWRITERS_PLAN_LIVENESS_H

#include "checkers/source/Place.h"

#include "llvm/ADT/iterator_range.h"
#include <algorithm>
#include <set>

namespace ndmigrate {

/// They may overlap.
class RangeSet {
public:
  void insert(Range Bytes) {
    All.insert(Bytes);
    Longest = std::max(Longest, Bytes.size());
  }
  const std::set<Range> &all() const { return All; }
  /// Those that may overlap Bytes.
  auto near(Range Bytes) const {
    return llvm::make_range(All.lower_bound({Bytes.Begin - std::min(Bytes.Begin, Longest), 0}),
                            All.lower_bound({Bytes.End, 0}));
  }
  bool holds(unsigned Offset) const {
    return std::ranges::any_of(near({Offset, Offset + 1}),
                               [&](Range Each) { return Each.contains(Offset); });
  }

private:
  std::set<Range> All;
  unsigned Longest = 0;
};

struct Liveness {
  RangeSet Dropped;
  /// Text within dropped code that is written again, such as the name of an array.
  RangeSet Reused;
  RangeSet DeadLocals;

  bool isLive(unsigned Offset) const {
    return Reused.holds(Offset) || (!Dropped.holds(Offset) && !DeadLocals.holds(Offset));
  }
  /// A copy that is right for these bytes alone.
  Liveness within(Range Bytes) const {
    Liveness Part;
    for (const auto Which : {&Liveness::Dropped, &Liveness::Reused, &Liveness::DeadLocals})
      for (const Range Each : (this->*Which).near(Bytes))
        (Part.*Which).insert(Each);
    return Part;
  }
};

} // namespace ndmigrate

#endif
