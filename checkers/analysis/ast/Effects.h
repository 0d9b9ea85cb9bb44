// Whether evaluating code does more than give a value.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_EFFECTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_EFFECTS_H

#include "checkers/analysis/ast/Library.h"

namespace clang {
class CXXMethodDecl;
} // namespace clang

namespace ndmigrate {

/// Whether Code may be dropped, moved or evaluated twice. Calls count only if they are the
/// library's accessors, or the standard library's ways to reach an element.
bool isPure(const clang::Stmt *Code, const Library &Lib);

/// Whether it is the standard library's way from a holder or a sequence to what it holds.
bool onlyGivesElement(const clang::CXXMethodDecl &Method);

} // namespace ndmigrate

#endif
