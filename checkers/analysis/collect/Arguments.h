// Describes a call's arguments: where each comes from, and what it reads and changes.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_ARGUMENTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_ARGUMENTS_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

/// One for each argument, and for each default argument.
std::vector<Argument> describeArguments(const clang::Expr &Call, const BodyTree &Body,
                                        const UnseenCode &Unseen, const Library &Lib,
                                        const Locator &Places);

} // namespace ndmigrate

#endif
