// Judges one function from one unit, as a check must.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_UNPACKEDFUNCTIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_UNPACKEDFUNCTIONS_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/flow/FunctionCache.h"

namespace ndmigrate {

/// Whether Function is deprecated and takes an array in pieces: it is kept for old callers.
bool isLegacyForwarder(const clang::FunctionDecl &Function, FunctionCache &Functions);

/// The groups that a migration would convert by default, as far as this unit can tell.
std::vector<Group> unpackedArraysOf(const clang::FunctionDecl &Function, FunctionCache &Functions);

} // namespace ndmigrate

#endif
