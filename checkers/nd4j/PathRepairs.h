// The evident repairs of a dropped offset, for a library that access paths describe.
#ifndef NDMIGRATE_CHECKERS_ND4J_PATHREPAIRS_H
#define NDMIGRATE_CHECKERS_ND4J_PATHREPAIRS_H

#include "checkers/analysis/flow/FunctionCache.h"
#include "checkers/nd4j/Fault.h"

namespace ndmigrate {

/// Adds the offset to the row that Harm reads, or else has Harm take the array's own data. Into
/// stays as it is unless Harm is the pointer's only use.
void repairUse(const Value &Pointer, const Event &Harm, const FunctionEvents &Function,
               const FunctionCache &Functions, Fault &Into);

} // namespace ndmigrate

#endif
