#include "checkers/analysis/ast/Bodies.h"

#include "checkers/analysis/ast/UnitState.h"

#include "clang/AST/Decl.h"

namespace ndmigrate {

using namespace clang;

namespace {

class AllBodies : public Bodies {
public:
  void supply(FunctionDecl & /*Function*/) override {}
  void noteNeedOfInstances(const FunctionDecl & /*Pattern*/) override {}
  void noteStoredOffset(StringRef /*Class*/) override {}
  void noteNeedOfWholeUnit() override {}
};

} // namespace

Bodies &bodiesOf(const ASTContext &Context) {
  Bodies *Lazy = stateOf<Bodies *>(Context);
  return Lazy ? *Lazy : stateOf<AllBodies>(Context);
}

void setBodies(const ASTContext &Context, Bodies &Parse) { stateOf<Bodies *>(Context) = &Parse; }

const FunctionDecl *definitionOf(const FunctionDecl &Function) {
  if (!Function.hasBody())
    bodiesOf(Function.getASTContext()).supply(const_cast<FunctionDecl &>(Function));
  const FunctionDecl *Definition = nullptr;
  return Function.getBody(Definition) ? Definition : nullptr;
}

} // namespace ndmigrate
