// The repairs of a dropped offset that are evident.
#ifndef NDMIGRATE_CHECKERS_ND4J_DROPREPAIRS_H
#define NDMIGRATE_CHECKERS_ND4J_DROPREPAIRS_H

#include "checkers/analysis/flow/Events.h"
#include "checkers/analysis/flow/FunctionCache.h"
#include "checkers/nd4j/Fault.h"

namespace ndmigrate {

/// Gives the fault a repair, if there is one, for a base pointer that Harm takes for the elements.
void repairDroppedOffset(const Value &Pointer, const Event &Harm, const FunctionEvents &Function,
                         const FunctionCache &Functions, Fault &Into);

} // namespace ndmigrate

#endif
