// Describes a function that may be converted, one declaration at a time.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_DECLARATIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_DECLARATIONS_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

/// The name that the source calls it by: for a constructor, its class's.
std::string spelledName(const clang::FunctionDecl &Declared);

/// Who the function is and what it is related to. An instantiation adds to its template's entry.
Function &noteFunction(const clang::FunctionDecl &Declared, const Library &Lib, Facts &Into);

/// What an edit of this declaration needs to know, or the obstacle to one.
void noteDeclaration(const clang::FunctionDecl &Declared, const Library &Lib, Facts &Into);

/// Notes what a new signature could collide with outside its own scope: a base's virtual method,
/// or a function of another unit.
void noteNamesake(const clang::FunctionDecl &Declared, const Library &Lib, Facts &Into);

} // namespace ndmigrate

#endif
