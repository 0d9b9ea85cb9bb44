// Follows a pointer from one use to wherever it ends up: through casts, arithmetic and locals.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_SINKS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_SINKS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

/// What to erase to take Term out of the sum that it is an operand of; nothing if it is in none.
std::vector<Range> erasuresOf(const clang::Expr *Term, const BodyTree &Body, const Locator &Places);

/// Fills in the sinks of Pointer, what it is read as, and whether it is tested.
void followPointer(const clang::Expr &Pointer, const BodyTree &Body, const UnseenCode &Unseen,
                   const Library &Lib, const Locator &Places, Use &Into);

/// The step of a pointer to Element. None unless that is a number, a byte or a template's
/// parameter.
std::optional<OffsetStep> stepOf(clang::QualType Element, const clang::ASTContext &Context);
/// The step whose size Value is, if it is a sizeof or a constant that was given one.
std::optional<OffsetStep> sizeIn(const clang::Expr *Value, const clang::ASTContext &Context);

} // namespace ndmigrate

#endif
