// Shows that an index stays below one of the function's parameters.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_COUNTERS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_COUNTERS_H

#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Conduct.h"

namespace ndmigrate {

/// The integer parameter whose first value Value is, or NoParam.
int countParameterOf(const clang::Expr &Value, const BodyTree &Body, const UnseenCode &Unseen);

/// None unless Index is shown to lie in [0, count) or in [count, 2 * count).
std::optional<Reach> reachOf(const clang::Expr &Index, const BodyTree &Body,
                             const UnseenCode &Unseen, const Library &Lib);

} // namespace ndmigrate

#endif
