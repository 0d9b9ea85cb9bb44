// Describes a call: where its arguments are written, and where each comes from.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_CALLS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_CALLS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Facts.h"

#include <variant>

namespace ndmigrate {

/// Or why it cannot be edited. Leaves the places, the caller and the callee to be filled in.
std::variant<Call, Obstacle> describeCall(const clang::Expr &Node, clang::SourceLocation Name,
                                          const BodyTree &Tree, const UnseenCode &Unseen,
                                          const Library &Lib, const Locator &Places);

} // namespace ndmigrate

#endif
