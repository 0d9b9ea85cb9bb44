// How a definition uses the parameters that may be parts of an array.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_USES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_USES_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

/// Whether the profile lists Element as a type for which the typed accessor links.
bool hasTypedAccessor(clang::QualType Element, const Library &Lib);

/// None if a macro makes the braces.
std::optional<Body> describeBody(const BodyTree &Tree, const Library &Lib, const Locator &Places);

/// The names that a function already has, and the locals that a rewrite may leave unused.
Scope describeScope(const BodyTree &Tree, const Library &Lib, const Locator &Places);

} // namespace ndmigrate

#endif
