// Follows a list of pointers, or an interop buffer, through one body. Only listed forms count as
// reading it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_HOLDERS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_HOLDERS_H

#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Conduct.h"

namespace ndmigrate {

/// Whether a list or an interop buffer can travel as this type.
bool mayHoldPointers(clang::QualType Type, const Library &Lib);

HolderConduct followHolder(const clang::ParmVarDecl &Param, const BodyTree &Body,
                           const UnseenCode &Unseen, const Library &Lib);

} // namespace ndmigrate

#endif
