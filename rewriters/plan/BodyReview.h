// What a definition asks of its callers, and what in it stands in the way of a handle.
#ifndef NDMIGRATE_REWRITERS_PLAN_BODYREVIEW_H
#define NDMIGRATE_REWRITERS_PLAN_BODYREVIEW_H

#include "rewriters/plan/Candidate.h"
#include "rewriters/plan/Liveness.h"

namespace ndmigrate {

Demands demandsOf(const Group &Parts, const Body &Definition, const Liveness &Left);

std::vector<Obstacle> obstaclesInHead(const Declaration &Written, const Handle &Array);

std::vector<Obstacle> obstaclesIn(const Declaration &Defined, const Handle &Array,
                                  const Liveness &Left, const Facts &Known, const Profile &Config);

} // namespace ndmigrate

#endif
