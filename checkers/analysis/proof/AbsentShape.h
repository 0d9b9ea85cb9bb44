// Walks a body as it runs when one of its shapes is null. An array that copies its shape cannot
// have a null one, so a null handle stands in, and that loses the other parts.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_ABSENTSHAPE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_ABSENTSHAPE_H

#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/proof/Changes.h"

namespace ndmigrate {

Absence runWithout(const clang::ParmVarDecl &Shape, const BodyTree &Body, const UnseenCode &Unseen,
                   const Library &Lib);

} // namespace ndmigrate

#endif
