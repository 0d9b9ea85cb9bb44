#include "checkers/analysis/flow/PathFlags.h"

#include "clang/AST/Expr.h"
#include "clang/Analysis/CFG.h"
#include "clang/Basic/Builtins.h"

namespace ndmigrate {

using namespace clang;

static const BinaryOperator *asAssignment(const Stmt *Node) {
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(Node);
  return Assign && Assign->getOpcode() == BO_Assign ? Assign : nullptr;
}

ZeroTest ZeroTest::of(const Expr *Condition) {
  const auto Within = [](const Expr *Operand, bool Turns) {
    const ZeroTest Inner = of(Operand);
    return ZeroTest{Inner.Subject, Inner.TrueIfZero != Turns};
  };
  Condition = Condition->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot)
    return Within(Not->getSubExpr(), /*Turns=*/true);
  if (const auto *Compare = dyn_cast<BinaryOperator>(Condition);
      Compare && Compare->isEqualityOp()) {
    const bool ZeroFirst = isNullLiteral(Compare->getLHS());
    if (ZeroFirst || isNullLiteral(Compare->getRHS()))
      return Within(ZeroFirst ? Compare->getRHS() : Compare->getLHS(),
                    Compare->getOpcode() == BO_EQ);
  }
  return {Condition, false};
}

const VarDecl *ZeroTest::variable() const {
  const BinaryOperator *Assign = asAssignment(Subject);
  return variableOf(Assign ? Assign->getLHS() : Subject);
}

const Expr *conditionOf(const CFGBlock &Block) {
  if (Block.succ_size() != 2 || isa_and_nonnull<SwitchStmt>(Block.getTerminatorStmt()))
    return nullptr;
  const Expr *Condition = Block.getLastCondition();
  const auto *Hint = Condition ? dyn_cast<CallExpr>(Condition->IgnoreParenImpCasts()) : nullptr;
  return Hint && Hint->getBuiltinCallee() == Builtin::BI__builtin_expect
             ? Hint->getArg(0)->IgnoreParenCasts()
             : Condition;
}

static bool isOnlyAssigned(const VarDecl &Variable, const BodyTree &Body) {
  return Variable.hasLocalStorage() && Variable.getDeclContext() == Body.function() &&
         Variable.getType()->isScalarType() && !Variable.getType().isVolatileQualified() &&
         llvm::all_of(Body.usesOf(&Variable), [&](const Expr *Use) {
           return !Body.mayModify(Use) ||
                  (asAssignment(Body.parentOf(Body.outermostOf(Use))) && !Body.lambdaOf(Use));
         });
}

PathFlags::PathFlags(const CFG &Graph, const BodyTree &Body, const ASTContext &Context)
    : Context(Context) {
  for (const CFGBlock *Block : Graph)
    if (const Expr *Condition = conditionOf(*Block))
      if (const VarDecl *Flag = ZeroTest::of(Condition).variable())
        Followed.insert(Flag);
  std::erase_if(Followed, [&](const VarDecl *Flag) {
    return !Body.isFixed(Flag) && !isOnlyAssigned(*Flag, Body);
  });
}

void PathFlags::transfer(const Stmt &Step, FlagValues &Known) const {
  const auto Set = [&](const VarDecl *Flag, const Expr *Value) {
    if (!Followed.contains(Flag))
      return;
    if (const std::optional<bool> IsSet = Value ? truthOf(Value, Known) : std::nullopt)
      Known[Flag] = *IsSet;
    else
      Known.erase(Flag);
  };
  if (const BinaryOperator *Assign = asAssignment(&Step))
    Set(variableOf(Assign->getLHS()), Assign->getRHS());
  else if (const auto *Statement = dyn_cast<DeclStmt>(&Step))
    if (const auto *Declared = dyn_cast<VarDecl>(Statement->getSingleDecl()))
      Set(Declared, Declared->getInit());
}

bool PathFlags::assume(const ZeroTest &Test, bool IsTrue, FlagValues &Known) const {
  const bool IsSet = IsTrue != Test.TrueIfZero;
  return !Followed.contains(Test.variable()) ||
         Known.try_emplace(Test.variable(), IsSet).first->second == IsSet;
}

std::optional<bool> PathFlags::truthOf(const Expr *Value, const FlagValues &Known) const {
  if (const std::optional<int64_t> Constant = constantOf(Value, Context))
    return *Constant != 0;
  const ZeroTest Test = ZeroTest::of(Value);
  std::optional<bool> IsSet;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Test.Subject)) {
    if (const std::optional<bool> Way = truthOf(Choice->getCond(), Known))
      IsSet = truthOf(*Way ? Choice->getTrueExpr() : Choice->getFalseExpr(), Known);
  } else if (const auto Flag = Known.find(Test.variable()); Flag != Known.end()) {
    IsSet = Flag->second;
  }
  return IsSet ? std::optional(*IsSet != Test.TrueIfZero) : std::nullopt;
}

} // namespace ndmigrate
