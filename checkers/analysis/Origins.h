// Traces an argument back to the array that it is a part of: through locals, casts and null guards.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_ORIGINS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_ORIGINS_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Facts.h"
#include "checkers/analysis/Locator.h"
#include "checkers/analysis/Vocabulary.h"

namespace ndmigrate {

Argument describeArgument(const clang::Expr &Value, const clang::Expr &Call, const BodyTree &Body,
                          const Vocabulary &Words, const Locator &Places);

} // namespace ndmigrate

#endif
