// Follows a shape through one body. Only listed forms count as reading it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_SHAPEFATES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_SHAPEFATES_H

#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/proof/Changes.h"

namespace ndmigrate {

/// Whether the profile's word is taken that Callee only reads its parameter Param.
bool isListedReader(const clang::FunctionDecl &Callee, unsigned Param, const Library &Lib);

/// Fills in what becomes of Param, which points to a shape or refers to one of its integers.
void followShape(const clang::ParmVarDecl &Param, const BodyTree &Body, const UnseenCode &Unseen,
                 const Library &Lib, PointerConduct &Into);

/// The same for expressions that give a shape, such as the items of a list.
void followShapes(llvm::ArrayRef<const clang::Expr *> Pointers, const BodyTree &Body,
                  const UnseenCode &Unseen, const Library &Lib, PointerConduct &Into);

} // namespace ndmigrate

#endif
