// Describes a call: where its arguments are written, and where each comes from.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_CALLS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_CALLS_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Facts.h"
#include "checkers/analysis/Locator.h"
#include "checkers/analysis/Vocabulary.h"

namespace ndmigrate {

/// None if a macro or a pack puts the argument list together. Leaves the caller and the callee
/// for its own caller to fill in.
std::optional<Call> describeCall(const clang::Expr &Node, const BodyTree &Tree,
                                 const Vocabulary &Words, const Locator &Places);

} // namespace ndmigrate

#endif
