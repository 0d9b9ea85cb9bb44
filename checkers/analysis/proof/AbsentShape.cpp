#include "checkers/analysis/proof/AbsentShape.h"

#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/proof/ShapeFates.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ndmigrate {

using namespace clang;

namespace {

using Params = std::set<int>;
/// The parameters that the runs which get here have used. None if no run gets here.
using Runs = std::optional<Params>;

Runs joined(Runs A, Runs B) {
  if (A && B)
    A->merge(*B);
  return A ? A : B;
}

class AbsenceWalk {
public:
  AbsenceWalk(const ParmVarDecl &Shape, const BodyTree &Body, const UnseenCode &Unseen,
              const Library &Lib)
      : Shape(Shape), Body(Body), Unseen(Unseen), Lib(Lib),
        Places(Lib.context(), Body.function()->getLocation()) {
    for (const ParmVarDecl *Param : Body.function()->parameters())
      Sources[Param] = {static_cast<int>(Param->getFunctionScopeIndex())};
  }

  Absence run() {
    if (!Unseen.isFixed(&Shape))
      leaveUnknown();
    for (const Stmt *Node : Body.nodes())
      if (!Body.parentOf(Node))
        walk(Node);
    leave();
    Result.IsUndefined = !MayHaveLeft;
    return Result;
  }

private:
  void leave() {
    if (!Now)
      return;
    Result.Needs.insert(Now->begin(), Now->end());
    MayHaveLeft = true;
  }

  void leaveUnknown() {
    if (Now)
      for (const ParmVarDecl *Param : Body.function()->parameters())
        if (!Body.usesOf(Param).empty() || Unseen.mentions(*Param))
          Now->insert(static_cast<int>(Param->getFunctionScopeIndex()));
    leave();
  }

  Params sourcesOf(const Stmt *Node) const {
    Params Found;
    if (const auto *Ref = dyn_cast_or_null<DeclRefExpr>(Node))
      Found = Sources.lookup(Ref->getDecl());
    else if (Node)
      for (const Stmt *Child : Node->children())
        Found.merge(sourcesOf(Child));
    return Found;
  }

  bool isShape(const Expr *Value) const { return variableOf(Value->IgnoreParenCasts()) == &Shape; }

  /// The value of Condition, if the shape and AlsoNull being null settle it.
  std::optional<bool> valueOf(const Expr *Condition, const VarDecl *AlsoNull) const {
    Condition = Condition->IgnoreParenImpCasts();
    if (const auto Test = NullTest::of(Condition)) {
      const VarDecl *Subject = variableOf(Test->Subject);
      return Subject && (Subject == &Shape || Subject == AlsoNull) ? std::optional(Test->TrueIfNull)
                                                                   : std::nullopt;
    }
    if (const auto *Not = dyn_cast<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot) {
      const std::optional<bool> Inner = valueOf(Not->getSubExpr(), AlsoNull);
      return Inner ? std::optional(!*Inner) : std::nullopt;
    }
    const auto *Logic = dyn_cast<BinaryOperator>(Condition);
    if (!Logic || !Logic->isLogicalOp())
      return std::nullopt;
    const bool Settling = Logic->getOpcode() == BO_LOr;
    const auto Left = valueOf(Logic->getLHS(), AlsoNull),
               Right = valueOf(Logic->getRHS(), AlsoNull);
    if (Left == Settling || (Right == Settling && isPure(Logic->getLHS(), Lib)))
      return Settling;
    return Left && Right ? std::optional(!Settling) : std::nullopt;
  }

  /// A null handle takes the branch for null data. That is no difference for a run that took it
  /// too.
  void branch(const Expr *Condition, const Stmt *IfTrue, const Stmt *IfFalse) {
    if (const std::optional<bool> Value = valueOf(Condition, nullptr))
      return walk(*Value ? IfTrue : IfFalse);
    const Runs Before = Now;
    walk(Condition);
    Runs Starts[] = {Now, Now};
    for (const ParmVarDecl *Param : Body.function()->parameters())
      if (const std::optional<bool> Value = valueOf(Condition, Param);
          Value && Before && Unseen.isFixed(Param) && isPure(Condition, Lib)) {
        const int Tested = static_cast<int>(Param->getFunctionScopeIndex());
        Starts[*Value] = joined(Starts[*Value], Before);
        if (!Before->contains(Tested))
          Starts[*Value]->erase(Tested);
      }
    const llvm::SaveAndRestore InBranch(IsConditional, true);
    Now = Starts[1];
    walk(IfTrue);
    const Runs AfterTrue = std::exchange(Now, Starts[0]);
    walk(IfFalse);
    Now = joined(Now, AfterTrue);
  }

  /// For code that may be run or not.
  void maybe(llvm::ArrayRef<const Stmt *> Nodes) {
    const llvm::SaveAndRestore InBranch(IsConditional, true);
    const llvm::SaveAndRestore Entry(AtEntry, Now);
    for (const Stmt *Each : Nodes)
      walk(Each);
    Now = joined(Now, AtEntry);
  }

  void walkChildren(const Stmt &Node) {
    for (const Stmt *Child : Node.children())
      walk(Child);
  }

  /// A local only stands for the parameters in its initialiser, until it is used.
  void declare(const DeclStmt &Statement) {
    for (const Decl *Declared : Statement.decls()) {
      const auto *Local = dyn_cast<VarDecl>(Declared);
      if (!Local || !Local->getInit())
        continue;
      const Runs Before = Now;
      walk(Local->getInit());
      if (Now && Local->hasLocalStorage() && !Unseen.mentions(*Local) &&
          isPure(Local->getInit(), Lib)) {
        Sources[Local] = sourcesOf(Local->getInit());
        Now = Before;
      }
    }
  }

  void call(const Expr &Node) {
    const ArrayRef<const Expr *> Arguments = Invocation::of(&Node)->Arguments;
    const auto *Given = llvm::find_if(Arguments, [&](const Expr *Each) { return isShape(Each); });
    const std::vector<Target> Choices = targetsOf(Node);
    const bool IsFollowed =
        Given != Arguments.end() && !Choices.empty() &&
        llvm::none_of(Choices, [](const Target &Each) { return isSystemFunction(*Each.Function); });
    const Runs Before = Now;
    walkChildren(Node);
    if (!Now)
      return;
    const auto Index = static_cast<int>(Given - Arguments.begin());
    if (IsFollowed && llvm::all_of(Choices, [&](const Target &Each) {
          return isListedReader(*Each.Function, Index, Lib) &&
                 !definitionBeside(*Each.Function, *Body.function());
        })) {
      Now.reset();
      return;
    }
    if (IsFollowed && llvm::all_of(Arguments, [&](auto *Each) { return isPure(Each, Lib); })) {
      Now = Before;
      for (const Target &Each : Choices) {
        const Handing Handed{Each.name(), Index, isListedReader(*Each.Function, Index, Lib)};
        for (const auto [At, Value] : llvm::enumerate(Arguments))
          Result.Calls[Handed][static_cast<int>(At)].merge(sourcesOf(Value));
        if (!IsConditional && !MayHaveLeft && Choices.size() == 1)
          Result.FirstCalls.insert(Handed);
      }
    }
    if (llvm::any_of(Choices, [](const Target &Each) { return Each.Function->isNoReturn(); }))
      leave();
    // The user's function may throw.
    MayHaveLeft |= Choices.empty() || llvm::any_of(Choices, [&](const Target &Each) {
                     return !isSystemFunction(*Each.Function) && !isPure(&Node, Lib);
                   });
  }

  void walk(const Stmt *Node) {
    if (!Node)
      return;
    if (!isa<Expr, CompoundStmt>(Node) || isa_and_nonnull<CompoundStmt>(Body.parentOf(Node)))
      if (Unseen.hasBranchIn({0, Places.offsetOf(Node->getBeginLoc())}) ||
          (isa<Expr>(Node) && Unseen.hasBranchIn({0, Places.offsetOf(Node->getEndLoc())})))
        leaveUnknown();
    if (const auto *If = dyn_cast<IfStmt>(Node); If && If->getCond()) {
      walk(If->getInit());
      walk(If->getConditionVariableDeclStmt());
      branch(If->getCond(), If->getThen(), If->getElse());
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Node)) {
      branch(Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr());
    } else if (const auto *Logic = dyn_cast<BinaryOperator>(Node); Logic && Logic->isLogicalOp()) {
      const bool IsAnd = Logic->getOpcode() == BO_LAnd;
      branch(Logic->getLHS(), IsAnd ? Logic->getRHS() : nullptr, IsAnd ? nullptr : Logic->getRHS());
    } else if (const auto *For = dyn_cast<ForStmt>(Node)) {
      walk(For->getInit());
      walk(For->getCond());
      maybe({For->getBody(), For->getInc()});
    } else if (const auto *While = dyn_cast<WhileStmt>(Node)) {
      walk(While->getCond());
      maybe({While->getBody()});
    } else if (const auto *Region = dyn_cast<OMPExecutableDirective>(Node)) {
      if (Region->hasAssociatedStmt())
        walk(Region->getRawStmt());
    } else if (const auto *Statement = dyn_cast<DeclStmt>(Node)) {
      declare(*Statement);
    } else if (isa<CallExpr, CXXConstructExpr>(Node)) {
      call(*cast<Expr>(Node));
    } else if (isa<DeclRefExpr, LambdaExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(Node)) {
      if (Now)
        Now->merge(sourcesOf(Node));
    } else if (isa<SwitchCase, LabelStmt, CXXCatchStmt>(Node)) {
      Now = joined(Now, isa<LabelStmt>(Node) ? Params() : AtEntry);
      walkChildren(*Node);
    } else if (isa<ReturnStmt, CXXThrowExpr, BreakStmt, ContinueStmt, GotoStmt, IndirectGotoStmt>(
                   Node)) {
      walkChildren(*Node);
      leave();
      Now.reset();
    } else if (isa<CompoundStmt, AttributedStmt, NullStmt>(Node) ||
               (isa<Expr>(Node) && !isa<BinaryConditionalOperator>(Node))) {
      walkChildren(*Node);
      if (readsItem(*Node))
        Now.reset();
    } else {
      maybe(std::vector<const Stmt *>(Node->child_begin(), Node->child_end()));
    }
  }

  bool readsItem(const Stmt &Node) const {
    const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&Node);
    const auto *Unary = dyn_cast<UnaryOperator>(&Node);
    const auto *Around = dyn_cast_or_null<UnaryOperator>(Body.parentOf(&Node));
    return ((Subscript && isShape(Subscript->getBase())) ||
            (Unary && Unary->getOpcode() == UO_Deref && isShape(Unary->getSubExpr()))) &&
           !(Around && Around->getOpcode() == UO_AddrOf);
  }

  const ParmVarDecl &Shape;
  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
  const Locator Places;
  llvm::DenseMap<const Decl *, Params> Sources;
  Runs Now = Params(), AtEntry;
  bool IsConditional = false, MayHaveLeft = false;
  Absence Result;
};

} // namespace

Absence runWithout(const ParmVarDecl &Shape, const BodyTree &Body, const UnseenCode &Unseen,
                   const Library &Lib) {
  return AbsenceWalk(Shape, Body, Unseen, Lib).run();
}

} // namespace ndmigrate
