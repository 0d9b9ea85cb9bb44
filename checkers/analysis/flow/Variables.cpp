#include "checkers/analysis/flow/Variables.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

const Value *Variables::find(const VarDecl *Variable) const {
  const auto Found = Values.find(Variable);
  return Found == Values.end() ? nullptr : &Found->second;
}

bool Variables::isTrackable(const VarDecl *Variable) const {
  if (!Variable->getType().getNonReferenceType()->isScalarType() &&
      !Variable->getType()->isDependentType())
    return true;
  if (const auto Known = Trackable->find(Variable); Known != Trackable->end())
    return Known->second;
  return (*Trackable)[Variable] = llvm::all_of(Body->usesOf(Variable), [&](const DeclRefExpr *Use) {
           if (!Body->mayModify(Use))
             return true;
           const Stmt *Parent = Body->parentOf(Body->outermostOf(Use));
           const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
           const bool IsCaptured = Use->refersToEnclosingVariableOrCapture() && Body->lambdaOf(Use);
           return !IsCaptured && (isa_and_nonnull<BinaryOperator>(Parent) ||
                                  (Step && Step->isIncrementDecrementOp()));
         });
}

void Variables::set(const VarDecl *Variable, Value Held) {
  if (Variable->hasLocalStorage() && !Held.is(Value::Unknown) && !isTrackable(Variable))
    Held = join(Held, {});
  if (Variable->hasLocalStorage())
    Values[Variable] = std::move(Held);
}

void Variables::joinWith(const Variables &Other) {
  for (auto &[Variable, Held] : Values)
    if (const Value *Theirs = Other.find(Variable))
      Held = join(Held, *Theirs);
}

void Variables::forgetAssignedIn(const Stmt *Region) {
  for (auto &[Variable, Held] : Values)
    if (!Held.is(Value::Unknown) && llvm::any_of(Body->usesOf(Variable), [&](const Expr *Use) {
          const auto *Assign = dyn_cast_or_null<BinaryOperator>(Body->parentOf(Use));
          return Assign && Assign->getOpcode() == BO_Assign && Assign->getLHS() == Use &&
                 Body->isWithin(Use, Region);
        }))
      Held = join(Held.is(Value::Null) ? Value() : Held, {});
}

void Variables::forgetModifiedAfter(const Stmt *Lambda) {
  const auto Later = Body->nodes().drop_until([&](const Stmt *Node) { return Node == Lambda; });
  for (auto &[Variable, Held] : Values)
    if (Held.is(Value::Pointer) && llvm::any_of(Body->usesOf(Variable), [&](const Expr *Use) {
          return Body->mayModify(Use) && llvm::is_contained(Later, Use);
        }))
      Held = {};
}

} // namespace ndmigrate
