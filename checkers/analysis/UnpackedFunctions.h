// Judges one function from one unit, as a check must.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_UNPACKEDFUNCTIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_UNPACKEDFUNCTIONS_H

#include "checkers/analysis/Vocabulary.h"

namespace ndmigrate {

/// The groups that a migration would convert by default, as far as this unit can tell.
std::vector<Group> unpackedArraysOf(const clang::FunctionDecl &Function, const Vocabulary &Words);

} // namespace ndmigrate

#endif
