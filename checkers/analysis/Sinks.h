// Follows a pointer from one use to wherever it ends up: through casts, arithmetic and locals.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_SINKS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_SINKS_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Facts.h"
#include "checkers/analysis/Locator.h"
#include "checkers/analysis/Vocabulary.h"

namespace ndmigrate {

/// What to erase to take Term out of the sum that it is an operand of; nothing if it is in none.
std::vector<Range> erasuresOf(const clang::Expr *Term, const BodyTree &Body, const Locator &Places);

/// Fills in the sinks of Pointer, and whether it escapes, is compared or is tested.
void followPointer(const clang::Expr &Pointer, const BodyTree &Body, const Vocabulary &Words,
                   const Locator &Places, Use &Into);

} // namespace ndmigrate

#endif
