// Describes what a definition does to the arrays and shapes around it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_CONDUCTREADER_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_CONDUCTREADER_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/Conduct.h"

namespace ndmigrate {

/// Adds Definition, and the functions of its own file that it calls.
void noteConduct(const clang::FunctionDecl &Definition, const Library &Lib, Conducts &Into);

} // namespace ndmigrate

#endif
