#include "checkers/analysis/ast/BodyTree.h"

#include "checkers/analysis/ast/Library.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isMutableReference(QualType Type) {
  return Type->isReferenceType() && !Type.getNonReferenceType().isConstQualified();
}

const Expr *conditionOf(const Stmt *Node) {
  if (const auto *If = dyn_cast<IfStmt>(Node))
    return If->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(Node))
    return While->getCond();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Node))
    return Choice->getCond();
  return nullptr;
}

bool repeats(const Stmt *Parent, const Stmt *Child) {
  if (const auto *For = dyn_cast<ForStmt>(Parent))
    return Child != For->getInit();
  if (const auto *For = dyn_cast<CXXForRangeStmt>(Parent))
    return Child == For->getBody();
  if (const auto *Do = dyn_cast<DoStmt>(Parent))
    return !isNullLiteral(Do->getCond());
  return isa<WhileStmt, LambdaExpr, OMPExecutableDirective>(Parent);
}

} // namespace

std::optional<Invocation> Invocation::of(const Stmt *Node) {
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Node))
    return Invocation{Construct->getConstructor(), {Construct->getArgs(), Construct->getNumArgs()}};
  const auto *Call = dyn_cast_or_null<CallExpr>(Node);
  if (!Call)
    return std::nullopt;
  Invocation Result{likelyCallee(*Call), {Call->getArgs(), Call->getNumArgs()}};
  if (isa<CXXOperatorCallExpr>(Call) && isa_and_nonnull<CXXMethodDecl>(Result.Callee))
    Result.Arguments = Result.Arguments.drop_front();
  return Result;
}

const VarDecl *Invocation::parameterFor(const Expr *Argument) const {
  const size_t Index = llvm::find(Arguments, Argument) - Arguments.begin();
  return Callee && Index < Arguments.size() && Index < Callee->getNumParams()
             ? Callee->getParamDecl(Index)
             : nullptr;
}

std::optional<NullTest> NullTest::of(const Expr *Condition) {
  Condition = Condition->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot) {
    std::optional<NullTest> Inner = of(Not->getSubExpr());
    if (Inner)
      Inner->TrueIfNull = !Inner->TrueIfNull;
    return Inner;
  }
  if (const auto *Compare = dyn_cast<BinaryOperator>(Condition);
      Compare && Compare->isEqualityOp()) {
    const bool NullFirst = isNullLiteral(Compare->getLHS());
    if (!NullFirst && !isNullLiteral(Compare->getRHS()))
      return std::nullopt;
    Condition = (NullFirst ? Compare->getRHS() : Compare->getLHS())->IgnoreParenImpCasts();
    if (Condition->getType()->isPointerType())
      return NullTest{Condition, Compare->getOpcode() == BO_EQ};
  }
  if (Condition->getType()->isPointerType())
    return NullTest{Condition, false};
  return std::nullopt;
}

std::optional<NullGuard> NullGuard::of(const Stmt *Node) {
  const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Node);
  const auto Test = Choice ? NullTest::of(Choice->getCond()) : std::nullopt;
  if (!Test || !isNullLiteral(Test->TrueIfNull ? Choice->getTrueExpr() : Choice->getFalseExpr()))
    return std::nullopt;
  return NullGuard{Test->Subject,
                   Test->TrueIfNull ? Choice->getFalseExpr() : Choice->getTrueExpr()};
}

bool isNullLiteral(const Expr *Value) {
  Value = Value->IgnoreParenCasts();
  if (const auto *Integer = dyn_cast<IntegerLiteral>(Value))
    return Integer->getValue().isZero();
  if (const auto *Boolean = dyn_cast<CXXBoolLiteralExpr>(Value))
    return !Boolean->getValue();
  return isa<CXXNullPtrLiteralExpr, GNUNullExpr>(Value);
}

const VarDecl *variableOf(const Expr *Value) {
  const auto *Ref = Value ? dyn_cast<DeclRefExpr>(Value->IgnoreParenImpCasts()) : nullptr;
  return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
}

BodyTree::BodyTree(const FunctionDecl &Function) : Function(&Function) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initialiser : Constructor->inits())
      if (Initialiser->isWritten())
        add(Initialiser->getInit(), nullptr);
  add(Function.getBody(), nullptr);
}

BodyTree::BodyTree(const Expr &Initialiser) { add(&Initialiser, nullptr); }

void BodyTree::add(const Stmt *Node, const Stmt *Parent) {
  if (!Node || Links.contains(Node))
    return;
  Links[Node] = {Parent, lambdaOf(Parent), static_cast<unsigned>(Nodes.size()), 0};
  Nodes.push_back(Node);
  if (const auto *Ref = dyn_cast<DeclRefExpr>(Node))
    if (const auto *Variable = dyn_cast<VarDecl>(Ref->getDecl()))
      Uses[Variable].push_back(Ref);
  addChildren(Node);
  Links[Node].End = Nodes.size();
}

void BodyTree::addChildren(const Stmt *Node) {
  // Clang lists implicit captures among the children of these, and not all that is written.
  if (const auto *Region = dyn_cast<CapturedStmt>(Node))
    return add(Region->getCapturedStmt(), Node);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
    for (const auto [Capture, Value] : llvm::zip(Lambda->captures(), Lambda->capture_inits()))
      if (Capture.isExplicit())
        add(Value, Node);
    return add(Lambda->getBody(), Node);
  }
  if (const auto *Directive = dyn_cast<OMPExecutableDirective>(Node))
    for (const OMPClause *Clause : Directive->clauses())
      if (Clause && !Clause->isImplicit())
        for (const Stmt *Child : Clause->children())
          add(Child, Node);
  for (const Stmt *Child : Node->children())
    add(Child, Node);
}

const Expr *BodyTree::outermostOf(const Expr *Value) const {
  while (isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr, MaterializeTemporaryExpr,
                         CXXBindTemporaryExpr>(parentOf(Value)))
    Value = cast<Expr>(parentOf(Value));
  return Value;
}

const VarDecl *BodyTree::initialisedBy(const Expr *Value) const {
  if (const auto *Statement = dyn_cast_or_null<DeclStmt>(parentOf(Value)))
    for (const Decl *Declared : Statement->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared);
          Variable && Variable->getInit() == Value)
        return Variable;
  return nullptr;
}

ArrayRef<const DeclRefExpr *> BodyTree::usesOf(const VarDecl *Variable) const {
  const auto Found = Uses.find(Variable);
  if (Found == Uses.end())
    return {};
  return Found->second;
}

bool BodyTree::mayModify(const Expr *Use) const {
  const Expr *Value = outermostOf(Use);
  if (Value->isPRValue() || Value->isXValue() || Value->getType().isConstQualified())
    return false;
  // Still an lvalue. A template has no conversions yet, so what is around it must tell.
  const Stmt *Parent = parentOf(Value);
  if (!Parent)
    return !Function || !Function->isTemplated();
  if (const auto *Binary = dyn_cast<BinaryOperator>(Parent))
    return Binary->isAssignmentOp() ? Binary->getLHS() == Value
                                    : Binary->isCommaOp() && mayModify(Binary);
  if (const auto *Unary = dyn_cast<UnaryOperator>(Parent))
    return Unary->isIncrementDecrementOp() || Unary->getOpcode() == UO_AddrOf;
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Parent))
    return isMutableReference(Cast->getTypeAsWritten());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Parent))
    return Choice->getCond() != Value && Choice->isGLValue() && mayModify(Choice);
  if (const VarDecl *Bound = initialisedBy(Value))
    return isMutableReference(Bound->getType());
  if (const auto Call = Invocation::of(Parent)) {
    const VarDecl *Param = Call->parameterFor(Value);
    return Param ? isMutableReference(Param->getType()) : !cast<Expr>(Parent)->isTypeDependent();
  }
  return !isa<ArraySubscriptExpr, UnaryExprOrTypeTraitExpr, ReturnStmt, LambdaExpr,
              OMPExecutableDirective, CompoundStmt, ParenListExpr, CXXUnresolvedConstructExpr>(
      Parent);
}

bool BodyTree::isFixed(const VarDecl *Variable) const {
  return Variable && Variable->hasLocalStorage() && !Variable->getType()->isReferenceType() &&
         !Variable->getType().isVolatileQualified() &&
         llvm::none_of(usesOf(Variable), [&](const Expr *Use) { return mayModify(Use); });
}

const Expr *BodyTree::fixedValueOf(const Expr *Value) const {
  const VarDecl *Local = variableOf(Value);
  const Expr *Given = isFixed(Local) && !isa<ParmVarDecl>(Local) ? Local->getInit() : nullptr;
  return Given && !isWithin(Value, Given) ? Given : nullptr;
}

bool BodyTree::isTestedForNull(const Expr *Value) const {
  const Expr *Outer = outermostOf(Value);
  if (!Value->getType()->isPointerType())
    return false;
  const Stmt *Parent = parentOf(Outer);
  if (Outer->getType()->isBooleanType() || (Parent && conditionOf(Parent) == Outer))
    return true;
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
    return Binary->isLogicalOp() || (Binary->isEqualityOp() && NullTest::of(Binary));
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
  return Unary && Unary->getOpcode() == UO_LNot;
}

const Stmt *BodyTree::repeaterOf(const Stmt *Node) const {
  const Stmt *Outermost = nullptr;
  for (const Stmt *Parent = parentOf(Node); Parent; Node = Parent, Parent = parentOf(Node))
    if (repeats(Parent, Node))
      Outermost = Parent;
  return Outermost;
}

const Stmt *BodyTree::lambdaOf(const Stmt *Node) const {
  return isa_and_nonnull<LambdaExpr>(Node) ? Node : Links.lookup(Node).Lambda;
}

bool BodyTree::isWithin(const Stmt *Node, const Stmt *Ancestor) const {
  const Link Outer = Links.lookup(Ancestor);
  const unsigned Rank = rankOf(Node);
  return Node && (Node == Ancestor || (Outer.Rank < Rank && Rank < Outer.End));
}

std::optional<int64_t> constantOf(const Expr *Value, const ASTContext &Context) {
  if (!Value || Value->isValueDependent() || !Value->getType()->isIntegralOrEnumerationType())
    return std::nullopt;
  const auto Number = Value->getIntegerConstantExpr(Context);
  return Number ? Number->tryExtValue() : std::nullopt;
}

} // namespace ndmigrate
