// Walks a parsed unit for the declarations of some names, and for all that refers to them.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_REFERENCES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_REFERENCES_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/UnitFacts.h"

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// Looks only into functions for whose place Matters is true. Returns a location in each file
/// that an edit may touch.
std::vector<clang::SourceLocation>
findReferences(const Library &Lib, const FactRequest &Request,
               llvm::function_ref<bool(clang::SourceLocation)> Matters, UnitFacts &Into);

} // namespace ndmigrate

#endif
