#include "checkers/analysis/flow/Events.h"

#include "checkers/analysis/ast/Library.h"

#include "clang/AST/Decl.h"

namespace ndmigrate {

bool Handover::isTo(const clang::ParmVarDecl &Taker) const {
  const auto *Function = llvm::dyn_cast<clang::FunctionDecl>(Taker.getDeclContext());
  return Function && Param == Taker.getFunctionScopeIndex() &&
         &writtenForm(*Callee) == &writtenForm(*Function);
}

} // namespace ndmigrate
