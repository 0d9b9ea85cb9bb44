// Finds where templates test whether a function can be called, as SFINAE and traits do.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_PROBES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_PROBES_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/UnitFacts.h"

namespace ndmigrate {

/// The name that a call in a template has yet to resolve; empty for any other call.
std::string dependentNameOf(const clang::CallExpr &Call);

/// Adds the calls of these names within the operand of a decltype, a sizeof or a requires.
void noteProbingCalls(const clang::Stmt *Operand, const NameSet &Names, const Library &Lib,
                      Facts &Into);

/// Adds the standard traits that ask whether such a class can be made from a handle or a shape.
void noteProbingTraits(const NameSet &Names, const Library &Lib, Facts &Into);

} // namespace ndmigrate

#endif
