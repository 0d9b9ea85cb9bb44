// Structs on the stack that one callback fills and another empties, as "s.release(&s)" does.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FILLEDSTRUCTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FILLEDSTRUCTS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"

namespace ndmigrate {

struct StructUse {
  enum Kind : std::uint8_t { Looks, ReadsPointer, Filled, Released, Changed, Lent, Aliased } What;
  const clang::CallExpr *Call = nullptr; ///< That fills or releases it.
};

/// What the code right around Name does with the struct.
StructUse structUseOf(const clang::Expr &Name, const BodyTree &Body, const Library &Lib);

/// Whether it is such a struct, which no destructor, lambda or other name may release.
bool isFilledStruct(const clang::VarDecl *Variable, const BodyTree &Body, const Library &Lib);

/// The variable whose deleter Value reads, or null.
const clang::VarDecl *ownerOfDeleter(const clang::Expr *Value, const Library &Lib);

/// Whether Call has given zero, if Condition is true; none if that does not test its result.
std::optional<bool> successIn(const clang::Expr *Condition, const clang::Expr &Call,
                              const BodyTree &Body);

} // namespace ndmigrate

#endif
