#include "checkers/analysis/flow/Variables.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

static bool isAssigned(const Expr *Place, const BodyTree &Body) {
  const auto *Operator =
      dyn_cast_or_null<CXXOperatorCallExpr>(Body.parentOf(Body.outermostOf(Place)));
  return Operator && Operator->getOperator() == OO_Equal &&
         Operator->getArg(0) == Body.outermostOf(Place);
}

const Value *Variables::find(const VarDecl *Variable) const {
  const auto Found = Values.find(Variable);
  return Found == Values.end() ? nullptr : &Found->second;
}

bool Variables::isTrackable(const VarDecl *Variable) const {
  if (!Variable->getType().getNonReferenceType()->isScalarType() &&
      !Variable->getType()->isDependentType())
    return true;
  if (const auto Known = Cached->IsTrackable.find(Variable); Known != Cached->IsTrackable.end())
    return Known->second;
  return Cached->IsTrackable[Variable] =
             llvm::all_of(Body->usesOf(Variable), [&](const DeclRefExpr *Use) {
               if (!Body->mayModify(Use))
                 return true;
               const Stmt *Parent = Body->parentOf(Body->outermostOf(Use));
               const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
               const bool IsCaptured =
                   Use->refersToEnclosingVariableOrCapture() && Body->lambdaOf(Use);
               return !IsCaptured && (isa_and_nonnull<BinaryOperator>(Parent) ||
                                      (Step && Step->isIncrementDecrementOp()));
             });
}

bool Variables::keepsItsContents(const VarDecl *Variable) const {
  const auto IsSeen = [&](const DeclRefExpr *Use) {
    const Stmt *Parent = Body->parentOf(Body->outermostOf(Use));
    if (!Body->mayModify(Use) || isAssigned(Use, *Body))
      return true;
    if (const auto *Item = dyn_cast_or_null<CXXOperatorCallExpr>(Parent);
        Item && Item->getOperator() == OO_Subscript)
      return !Body->mayModify(Item) ||
             (isAssigned(Item, *Body) && constantOf(Item->getArg(1), Variable->getASTContext()));
    const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
    const auto *Field = dyn_cast_or_null<MemberExpr>(Parent);
    return (Call && Call->isCallToStdMove()) || (Field && isa<FieldDecl>(Field->getMemberDecl()));
  };
  const auto [Known, IsNew] = Cached->KeepsContents.try_emplace(Variable, true);
  // The variables of a range-for only go through what they are given.
  if (IsNew && Variable->getType()->isRecordType() && !Variable->isImplicit())
    Known->second = llvm::all_of(Body->usesOf(Variable), IsSeen);
  return Known->second;
}

void Variables::set(const VarDecl *Variable, Value Held) {
  if ((Held.is(Value::List) || Held.is(Value::Storage)) && !keepsItsContents(Variable))
    Held = {};
  for (Value &Field : Held.Fields)
    if (Field.is(Value::Pointer) && !keepsItsContents(Variable))
      Field = {};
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
