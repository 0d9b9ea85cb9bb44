#include "checkers/analysis/proof/Holders.h"

#include "checkers/analysis/ast/Captures.h"
#include "checkers/analysis/proof/Counters.h"
#include "checkers/analysis/proof/ShapeFates.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ndmigrate {

using namespace clang;

namespace {

class HolderFollower {
public:
  HolderFollower(const BodyTree &Body, const UnseenCode &Unseen, const Library &Lib)
      : Body(Body), Unseen(Unseen), Lib(Lib) {}

  HolderConduct run(const ParmVarDecl &Param) {
    if (Body.function()->isWeak())
      meet(Fate::Lost);
    followVariable(Param);
    PointerConduct Shapes;
    followShapes(Contents, Body, Unseen, Lib, Shapes);
    Result.Own.OfContents.merge(Shapes.Own);
    Result.ContentHandings = Shapes.Handings;
    return Result;
  }

private:
  void meet(Fate What) { Result.Own.Own.insert(What); }

  void lookInto() {
    meet(Fate::Read);
    Result.Own.IsLookedInto = true;
  }

  void followVariable(const VarDecl &Variable) {
    if (!Variable.hasLocalStorage() || Variable.getType()->isReferenceType())
      return meet(Fate::Kept);
    if (!Variables.insert(&Variable).second)
      return;
    if (Unseen.mentions(Variable))
      meet(Fate::Unseen);
    for (const DeclRefExpr *Use : Body.usesOf(&Variable)) {
      if (mayOutliveFunction(*Use, Body, Unseen))
        meet(Fate::Kept);
      follow(Use);
    }
  }

  /// "list != nullptr ? list[i] : nullptr" takes a null list for a list of nulls.
  bool guardsOnlyItem(const Expr *Tested) const {
    const Stmt *Choice = Tested;
    while (Choice && isa<Expr>(Choice) && !isa<ConditionalOperator>(Choice))
      Choice = Body.parentOf(Choice);
    const std::optional<NullGuard> Guard = NullGuard::of(Choice);
    const auto *Item =
        Guard ? dyn_cast<ArraySubscriptExpr>(Guard->Value->IgnoreParenCasts()) : nullptr;
    return Item && variableOf(Tested) && Body.isWithin(Tested, Guard->Subject) &&
           variableOf(Item->getBase()) == variableOf(Tested);
  }

  void follow(const Expr *Value) {
    if (Body.isTestedForNull(Value))
      return guardsOnlyItem(Value) ? void() : meet(Fate::Tested);
    Value = Body.outermostOf(Value);
    const Stmt *Parent = Body.parentOf(Value);
    if (!Parent)
      return meet(Fate::Kept);
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Parent))
      return followCast(*Cast);
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Parent))
      return followItem(*Subscript,
                        Subscript->getLHS() == Value ? Subscript->getRHS() : Subscript->getLHS());
    if (const auto *Unary = dyn_cast<UnaryOperator>(Parent))
      return Unary->getOpcode() == UO_Deref ? followItem(*Unary, nullptr) : meet(Fate::Lost);
    if (isa<MemberExpr>(Parent))
      return followAccess(dyn_cast_or_null<Expr>(Body.parentOf(Parent)));
    if (const auto *Binary = dyn_cast<BinaryOperator>(Parent))
      return followOperand(*Binary, Value);
    if (isa<ConditionalOperator>(Parent))
      return follow(cast<Expr>(Parent));
    if (const VarDecl *Local = Body.initialisedBy(Value))
      return followVariable(*Local);
    if (isa<CallExpr, CXXConstructExpr>(Parent))
      return followArgument(*Parent, Value);
    if (isa<InitListExpr>(Parent) && isConstBuffer(Value->getType()) && endsInCall(Parent))
      return lookInto();
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Parent);
        Lambda && llvm::none_of(Lambda->captures(), [&](const LambdaCapture &Each) {
          return Lambda->isInitCapture(&Each);
        }))
      return;
    if (!isa<CompoundStmt, UnaryExprOrTypeTraitExpr, OMPExecutableDirective>(Parent))
      meet(Fate::Lost);
  }

  bool isConstBuffer(QualType Type) const {
    return Lib.kindOf(Type) == ParamKind::Interop && Type->getPointeeType().isConstQualified();
  }

  /// Braces last as long as the statement only if they are themselves an argument.
  bool endsInCall(const Stmt *Node) const {
    while (isa_and_nonnull<InitListExpr, MaterializeTemporaryExpr, CXXStdInitializerListExpr,
                           CXXConstructExpr, CXXBindTemporaryExpr, ImplicitCastExpr>(Node))
      Node = Body.parentOf(Node);
    return isa_and_nonnull<CallExpr>(Node);
  }

  void followCast(const ExplicitCastExpr &Cast) {
    if (Lib.kindOf(Cast.getType()) == ParamKind::InteropList)
      Result.Own.OfContents.insert(Fate::AsBuffer);
    if (Cast.isPRValue() && mayHoldPointers(Cast.getType(), Lib))
      follow(&Cast);
    else if (!Cast.getType()->isVoidType())
      meet(Fate::Lost);
  }

  void followOperand(const BinaryOperator &Binary, const Expr *Operand) {
    const VarDecl *Target = variableOf(Binary.getLHS());
    if (Binary.getOpcode() != BO_Assign)
      return meet(Binary.isComparisonOp() ? Fate::Compared : Fate::Lost);
    if (!Target)
      return meet(Fate::Kept);
    if (Binary.getRHS() == Operand)
      followVariable(*Target);
    follow(&Binary);
  }

  /// With no Index, it is the first.
  void followItem(const Expr &Item, const Expr *Index) {
    const auto *Address = dyn_cast_or_null<UnaryOperator>(Body.parentOf(Body.outermostOf(&Item)));
    // In a template, an "auto" that holds the list has no type yet.
    if ((!Item.getType()->isPointerType() && !Item.isTypeDependent()) ||
        (Address && Address->getOpcode() == UO_AddrOf))
      return meet(Fate::Lost);
    meet(Body.mayModify(&Item) ? Fate::Written : Fate::Read);
    Contents.push_back(&Item);
    if (!Index || constantOf(Index, Lib.context()) == 0)
      return;
    if (const std::optional<Reach> Read = reachOf(*Index, Body, Unseen, Lib))
      Result.Own.Reaches.insert(*Read);
    else
      meet(Fate::Overrun);
  }

  void followAccess(const Expr *Call) {
    const MemberAccess Access = Lib.accessOf(Call);
    if (Access.Class != LibraryClass::Interop || Access.What == Member::Other)
      return meet(Fate::Lost);
    if (Access.What != Member::Data)
      return lookInto();
    meet(Fate::Read);
    Contents.push_back(Call);
  }

  void followArgument(const Stmt &Call, const Expr *Argument) {
    const ArrayRef<const Expr *> Arguments = Invocation::of(&Call)->Arguments;
    const auto Index = static_cast<unsigned>(llvm::find(Arguments, Argument) - Arguments.begin());
    std::vector<int> Sources;
    for (const Expr *Each : Arguments)
      Sources.push_back(countParameterOf(*Each, Body, Unseen));
    const std::vector<Target> Choices = targetsOf(Call);
    if (Choices.empty() || Index == Arguments.size())
      return meet(Fate::Lost);
    for (const Target &Each : Choices) {
      const FunctionDecl &Callee = *Each.Function;
      if (Index >= Callee.getNumParams() || isSystemFunction(Callee))
        meet(Fate::Lost);
      else if (const QualType Type = Callee.getParamDecl(Index)->getType();
               isConstBuffer(Type) ||
               (Lib.kindOf(Type) == ParamKind::Interop && successorOf(Callee, Lib)))
        lookInto();
      else
        Result.Handings.insert({{Each.name(), static_cast<int>(Index)}, Sources});
    }
  }

  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
  HolderConduct Result;
  llvm::SmallPtrSet<const VarDecl *, 8> Variables;
  std::vector<const Expr *> Contents;
};

} // namespace

bool mayHoldPointers(QualType Type, const Library &Lib) {
  return Type->isPointerType() &&
         (Type->isVoidPointerType() || Type->getPointeeType()->isPointerType() ||
          Lib.kindOf(Type) == ParamKind::Interop);
}

HolderConduct followHolder(const ParmVarDecl &Param, const BodyTree &Body, const UnseenCode &Unseen,
                           const Library &Lib) {
  return HolderFollower(Body, Unseen, Lib).run(Param);
}

} // namespace ndmigrate
