// Reads a function's body for clues to what its parameters are.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_CLUES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_CLUES_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/Groups.h"

namespace ndmigrate {

/// What this one declaration shows, with its body if it has one.
Signature describe(const clang::FunctionDecl &Declaration, const Library &Lib);

/// Adds Function as all its declarations show it, and every function that it hands parts to.
void describeWithCallees(const clang::FunctionDecl &Function, const Library &Lib, Signatures &Into,
                         const Signatures &Except = {});

/// Whether Function belongs to the array library's own classes, or the profile says to keep it.
bool rightlyTakesPieces(const clang::FunctionDecl &Function, const Library &Lib);

/// The unit of an integer added to a pointer of this type. Scale is 1 if the integer is first
/// multiplied by an element size, and -1 if it is divided by one.
std::optional<OffsetUnit> unitAddedTo(clang::QualType Pointer, int Scale);

} // namespace ndmigrate

#endif
