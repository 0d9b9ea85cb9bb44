// Whether a call's arguments are still evaluated in an order that gives the same result.
#ifndef NDMIGRATE_REWRITERS_PLAN_ORDER_H
#define NDMIGRATE_REWRITERS_PLAN_ORDER_H

#include "rewriters/plan/Passing.h"

namespace ndmigrate {

/// A compiler takes a list from one end or the other, and a view's list in the same direction. So
/// two arguments keep their order unless one moves past the other, or the new text sequences them.
bool keepsOrder(const Call &Site, const Candidate &Callee, const std::vector<Passing> &Passings);

/// Why the arguments cannot be put in the callee's new order. Empty if they can, or it has none.
llvm::StringRef troubleWithNewOrder(const Call &Site, const Candidate &Callee);

} // namespace ndmigrate

#endif
