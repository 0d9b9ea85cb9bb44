#include "checkers/analysis/ast/Effects.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool onlyReaches(const CXXMethodDecl &Method) {
  return onlyGivesElement(Method) || (Method.getParent()->isInStdNamespace() && Method.isConst() &&
                                      Method.getOverloadedOperator() != OO_Call);
}

bool isPureCall(const CallExpr &Call, const Library &Lib) {
  const MemberAccess Access = Lib.accessOf(&Call);
  if (Access.What != Member::Other)
    return true;
  const FunctionDecl *Callee = likelyCallee(Call);
  if (Lib.shapeFunctionOf(Call) != ShapeFunction::None)
    return Callee->getReturnType()->isArithmeticType() &&
           llvm::all_of(Callee->parameters(), [](const ParmVarDecl *Param) {
             const QualType Pointee = Param->getType()->getPointeeType();
             return Pointee.isNull() || Pointee.isConstQualified();
           });
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  return Method && onlyReaches(*Method);
}

bool isPureNode(const Stmt &Node, const Library &Lib) {
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    return isPureCall(*Call, Lib);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return !Binary->isAssignmentOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return !Unary->isIncrementDecrementOp();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Node))
    return Construct->getConstructor()->isTrivial() ||
           (Construct->getConstructor()->isCopyOrMoveConstructor() && Construct->isElidable());
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Node))
    return isPure(Default->getExpr(), Lib);
  if (const auto *Value = dyn_cast<Expr>(&Node))
    return !Value->getType().isNull() && !Value->getType().isVolatileQualified() &&
           !isa<CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, StmtExpr, LambdaExpr, VAArgExpr,
                AtomicExpr, CXXUnresolvedConstructExpr>(Value);
  return isa<NullStmt, CompoundStmt>(Node);
}

} // namespace

bool onlyGivesElement(const CXXMethodDecl &Method) {
  if (!Method.getParent()->isInStdNamespace())
    return false;
  if (Method.getOverloadedOperator() == OO_Subscript)
    return !Method.getParent()->getName().ends_with("map");
  return llvm::is_contained({OO_Star, OO_Arrow}, Method.getOverloadedOperator()) ||
         (Method.getIdentifier() &&
          llvm::is_contained({"at", "front", "back", "data", "value"}, Method.getName()));
}

bool isPure(const Stmt *Code, const Library &Lib) {
  return !Code || isa<UnaryExprOrTypeTraitExpr>(Code) ||
         (isPureNode(*Code, Lib) &&
          llvm::all_of(Code->children(), [&](const Stmt *Child) { return isPure(Child, Lib); }));
}

} // namespace ndmigrate
