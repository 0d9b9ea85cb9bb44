// Keeps a migration away from whatever an error has touched in a unit that is used in spite of it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_PARSEDAMAGE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_PARSEDAMAGE_H

#include "checkers/analysis/facts/UnitFacts.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// Gives an obstacle to each function whose body, or whose caller's, did not parse whole, and marks
/// as lost the names that the parser read and made nothing of.
void noteDamage(UnitFacts &Unit, llvm::ArrayRef<Remark> Errors);

} // namespace ndmigrate

#endif
