// Finds where a value that a loop reads again and again can be read once instead.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_HOISTING_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_HOISTING_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Unseen.h"

namespace ndmigrate {

/// Where a declaration can stand ahead of the loop around Use. None unless the loop changes no
/// array, no jump passes that place, and nothing there belongs to the loop but its pragmas.
std::optional<unsigned> placeAheadOfLoop(const clang::Expr &Use, const BodyTree &Body,
                                         const UnseenCode &Unseen, const Library &Lib,
                                         const Locator &Places);

} // namespace ndmigrate

#endif
