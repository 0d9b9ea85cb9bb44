// What in a declaration's head, besides its parameter list, refers to a parameter.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_ATTRIBUTES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_ATTRIBUTES_H

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/facts/Facts.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

/// Fills in the attributes that number parameters, and the parameters that the head names. False if
/// there may be such a number that cannot be edited. Parens is the parameter list.
bool readHead(const clang::FunctionDecl &Declared, Range Parens, const Locator &Places,
              Declaration &Into);

} // namespace ndmigrate

#endif
