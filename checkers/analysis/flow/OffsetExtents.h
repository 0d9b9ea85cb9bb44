// Whether a storage's base pointer is evidently meant as one array's elements.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_OFFSETEXTENTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_OFFSETEXTENTS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"

namespace ndmigrate {

/// Whether each use of Pointer is indexed, bounded or accompanied by the shape or the length of
/// Array. A test for null does not count as a use.
bool isOnlyUsedWithExtent(const clang::Expr &Pointer, const clang::Expr &Array,
                          const BodyTree &Body, const Library &Lib);

} // namespace ndmigrate

#endif
