// Whether a lambda takes a variable beyond the call of the function that it is written in.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_CAPTURES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_CAPTURES_H

#include "checkers/analysis/ast/Unseen.h"

namespace ndmigrate {

/// False if Use is in no lambda, or only in such as are shown to end with the function.
bool mayOutliveFunction(const clang::DeclRefExpr &Use, const BodyTree &Body,
                        const UnseenCode &Unseen);

/// Whether Node is in an OpenMP task that may run after the function has returned.
bool isInDeferredTask(const clang::Stmt *Node, const BodyTree &Body);

} // namespace ndmigrate

#endif
