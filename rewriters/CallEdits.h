// Rewrites the calls of one file.
#ifndef NDMIGRATE_REWRITERS_CALLEDITS_H
#define NDMIGRATE_REWRITERS_CALLEDITS_H

#include "rewriters/EditBuffer.h"
#include "rewriters/Naming.h"
#include "rewriters/Plan.h"

namespace ndmigrate {

inline Support viewClassFor(const Group &Parts) {
  return Parts.IsInterop ? BufferView : PointerView;
}

/// Comes after the edits of bodies, since it moves arguments that they may have changed.
void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, std::map<Place, NamePool> &Names, EditBuffer &File);

} // namespace ndmigrate

#endif
