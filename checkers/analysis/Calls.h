// Describes a call: where its arguments are written, and where each comes from.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_CALLS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_CALLS_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Facts.h"
#include "checkers/analysis/Locator.h"
#include "checkers/analysis/Unseen.h"
#include "checkers/analysis/Vocabulary.h"

#include <variant>

namespace ndmigrate {

/// Or why it cannot be edited. Leaves the places, the caller and the callee to be filled in.
std::variant<Call, Obstacle> describeCall(const clang::Expr &Node, clang::SourceLocation Name,
                                          const BodyTree &Tree, const UnseenCode &Unseen,
                                          const Vocabulary &Words, const Locator &Places);

} // namespace ndmigrate

#endif
