#include "checkers/analysis/ast/Captures.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool onlyRunsItsArgument(const CallExpr &Call, const BodyTree &Body) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->isInStdNamespace())
    return false;
  // That one gives its function back.
  if (Callee->getNameAsString() == "for_each")
    return isa_and_nonnull<CompoundStmt>(Body.parentOf(Body.outermostOf(&Call)));
  return llvm::is_contained({"transform", "accumulate", "generate", "sort", "all_of", "any_of",
                             "none_of", "count_if", "find_if"},
                            Callee->getNameAsString());
}

/// Whether a lambda, or a local that holds one, is only called or given to an algorithm.
bool endsWithFunction(const Expr *Lambda, const BodyTree &Body, const UnseenCode &Unseen) {
  const Expr *Outer = Body.outermostOf(Lambda);
  const Stmt *Parent = Body.parentOf(Outer);
  if (const auto *Copy = dyn_cast_or_null<CXXConstructExpr>(Parent))
    return Copy->getConstructor()->isCopyOrMoveConstructor() &&
           endsWithFunction(Copy, Body, Unseen);
  if (const VarDecl *Local = Body.initialisedBy(Outer))
    return Local->hasLocalStorage() && !Unseen.mentions(*Local) &&
           llvm::all_of(Body.usesOf(Local), [&](const DeclRefExpr *Use) {
             return !Body.isWithin(Use, Outer) && !mayOutliveFunction(*Use, Body, Unseen) &&
                    endsWithFunction(Use, Body, Unseen);
           });
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent))
    return Operator->getOperator() == OO_Call && Operator->getArg(0) == Outer;
  const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
  return Call && (Call->getCallee() == Outer || onlyRunsItsArgument(*Call, Body));
}

} // namespace

bool isInDeferredTask(const Stmt *Node, const BodyTree &Body) {
  bool IsDeferred = false;
  for (; Node; Node = Body.parentOf(Node))
    if (const auto *Region = dyn_cast<OMPExecutableDirective>(Node)) {
      // A team waits for its tasks, and so does a group.
      if (isOpenMPParallelDirective(Region->getDirectiveKind()) ||
          isa<OMPTaskgroupDirective>(Region))
        IsDeferred = false;
      IsDeferred |= isa<OMPTaskDirective>(Region) || Region->hasClausesOfKind<OMPNogroupClause>() ||
                    (isOpenMPTargetExecutionDirective(Region->getDirectiveKind()) &&
                     Region->hasClausesOfKind<OMPNowaitClause>());
    }
  return IsDeferred;
}

bool mayOutliveFunction(const DeclRefExpr &Use, const BodyTree &Body, const UnseenCode &Unseen) {
  if (isInDeferredTask(&Use, Body))
    return true;
  const ValueDecl &Variable = *Use.getDecl();
  for (const Stmt *Node = Body.lambdaOf(&Use); Node; Node = Body.lambdaOf(Body.parentOf(Node))) {
    const auto &Lambda = *cast<LambdaExpr>(Node);
    if (Lambda.getCallOperator()->Encloses(Variable.getDeclContext()))
      return false;
    // One that only refers to a variable cannot be run once that variable is gone.
    const bool OnlyRefers =
        !Variable.getType()->isReferenceType() && Lambda.getCaptureDefault() != LCD_ByCopy &&
        llvm::none_of(Lambda.explicit_captures(), [](const LambdaCapture &Each) {
          return Each.getCaptureKind() == LCK_ByCopy;
        });
    if (!OnlyRefers && !endsWithFunction(&Lambda, Body, Unseen))
      return true;
  }
  return false;
}

} // namespace ndmigrate
