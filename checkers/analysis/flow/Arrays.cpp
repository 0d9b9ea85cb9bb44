#include "checkers/analysis/flow/Arrays.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/Effects.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// How deep a search follows calls; recursion would not end otherwise.
constexpr unsigned MostCalls = 3;

bool isArrow(const Stmt *Node) {
  const auto *Call = dyn_cast_or_null<CXXOperatorCallExpr>(Node);
  return Call && Call->getOperator() == OO_Arrow;
}

bool isIndirection(const Stmt *Node) {
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Node);
  return Unary && (Unary->getOpcode() == UO_AddrOf || Unary->getOpcode() == UO_Deref);
}

bool givesOnlyReading(QualType Type) {
  return !Type.isNull() &&
         (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
}

} // namespace

const Expr *bare(const Expr *Value) {
  while (true) {
    const Expr *Inner = Value->IgnoreImplicit()->IgnoreParens();
    if (const auto *Copy = dyn_cast<CXXConstructExpr>(Inner); Copy && Copy->isElidable())
      Inner = Copy->getArg(0);
    else if (isArrow(Inner))
      Inner = cast<CallExpr>(Inner)->getArg(0);
    if (Inner == Value)
      return Value;
    Value = Inner;
  }
}

const Expr *ownerOfStorage(const Expr *Storage, const BodyTree &Body, const Library &Lib) {
  Storage = bare(Storage);
  if (const VarDecl *Local = variableOf(Storage);
      Local && !isa<ParmVarDecl>(Local) && Local->getInit() && Body.isFixed(Local))
    Storage = bare(Local->getInit());
  const MemberAccess Access = Lib.accessOf(Storage);
  return Access.is(LibraryClass::Array, Member::Storage) ? Access.Object : nullptr;
}

const Expr *ArraysInBody::resolve(const Expr *Object) const {
  Object = bare(Object);
  if (isIndirection(Object))
    return resolve(cast<UnaryOperator>(Object)->getSubExpr());
  const VarDecl *Alias = variableOf(Object);
  if (!Alias || isa<ParmVarDecl>(Alias) || !Alias->hasLocalStorage() || !Alias->getInit() ||
      !(Alias->getType()->isReferenceType() ||
        (Alias->getType()->isPointerType() && Body.isFixed(Alias))))
    return Object;
  const Expr *Target = bare(Alias->getInit());
  if (isIndirection(Target))
    Target = bare(cast<UnaryOperator>(Target)->getSubExpr());
  const VarDecl *Named = variableOf(Target);
  const bool StaysPut =
      isa<CXXThisExpr>(Target) ||
      (Named && Named != Alias &&
       (!Named->getType().getNonReferenceType()->isPointerType() || Body.isFixed(Named)));
  return StaysPut ? resolve(Target) : Object;
}

std::string ArraysInBody::identify(const Expr *Object) const {
  if (!Object)
    return "this";
  Object = resolve(Object);
  if (isa<CXXThisExpr>(Object))
    return "this";
  if (!isPure(Object, Lib))
    return "";
  std::string Spelling;
  llvm::raw_string_ostream Out(Spelling);
  Object->printPretty(Out, nullptr, Lib.context().getPrintingPolicy());
  // Two variables of one name can meet where a part was kept in a local.
  if (const VarDecl *Named = variableOf(Object))
    Out << '@' << Lib.context().getFullLoc(Named->getLocation()).getFileLoc().getFileOffset();
  return Spelling;
}

bool ArraysInBody::returnsFresh(const FunctionDecl *Callee) const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!Callee || Depth >= MostCalls || (Method && Method->isVirtual()) ||
      Callee->getReturnType()->isReferenceType() ||
      Lib.classOf(Callee->getReturnType()) != LibraryClass::Array)
    return false;
  const FunctionDecl *Definition = definitionOf(*Callee);
  if (!Definition)
    return false;
  const BodyTree Inner(*Definition);
  const ArraysInBody Arrays(Inner, Lib, Depth + 1);
  return llvm::all_of(Inner.nodes(), [&](const Stmt *Node) {
    const auto *Return = dyn_cast<ReturnStmt>(Node);
    return !Return || Inner.lambdaOf(Return) || Arrays.isFresh(Return->getRetValue()) ||
           Arrays.hasNoOffset(Return->getRetValue(), Return);
  });
}

bool ArraysInBody::isFresh(const Expr *Initialiser) const {
  Initialiser = bare(Initialiser);
  if (const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(Initialiser))
    return isFresh(Cast->getSubExpr());
  if (const auto *New = dyn_cast<CXXNewExpr>(Initialiser))
    return New->getConstructExpr() && isFresh(New->getConstructExpr());
  if (const auto *Call = dyn_cast<CallExpr>(Initialiser))
    return Library::calls(*Call, Lib.profile().Array.Factories) ||
           returnsFresh(Call->getDirectCallee());
  const auto *Construct = dyn_cast<CXXConstructExpr>(Initialiser);
  if (!Construct || Lib.classOf(Construct->getType()) != LibraryClass::Array ||
      Construct->getNumArgs() == 0 || !Lib.profile().Array.ConstructorsAllocate)
    return false;
  // A constructor that is given no memory allocates its own.
  const QualType First = Construct->getConstructor()->getParamDecl(0)->getType();
  return First->isIntegralOrEnumerationType() || Lib.kindOf(First) == ParamKind::Shape;
}

bool ArraysInBody::hasNoOffset(const Expr *Object, const Stmt *At) const {
  const VarDecl *Local = Object ? variableOf(resolve(Object)) : nullptr;
  return Local && !isa<ParmVarDecl>(Local) && Local->hasLocalStorage() && Local->getInit() &&
         isFresh(Local->getInit()) && !mayRebind(Local, Local->getInit(), At);
}

bool ArraysInBody::mayRunBetween(const Stmt *Node, const Stmt *From, const Stmt *To) const {
  if (Body.isWithin(Node, To))
    return false;
  const Stmt *Loop = Body.repeaterOf(Node);
  if (isa_and_nonnull<LambdaExpr>(Loop) || (Loop && Body.isWithin(To, Loop)) ||
      isa_and_nonnull<LambdaExpr>(Body.repeaterOf(To)))
    return true;
  return Body.rankOf(From) < Body.rankOf(Node) && Body.rankOf(Node) < Body.rankOf(To);
}

bool ArraysInBody::leavesAlone(const Expr *Array) const {
  if (givesOnlyReading(Array->getType()) || Array->getType()->isBooleanType() ||
      Body.isTestedForNull(Array))
    return true;
  const Stmt *Parent = Body.parentOf(Array);
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent))
    return Operator->getOperator() != OO_Equal;
  if (!isa_and_nonnull<MemberExpr, UnresolvedMemberExpr>(Parent))
    return false;
  const auto *Call = dyn_cast_or_null<CallExpr>(Body.parentOf(Parent));
  const FunctionDecl *Method = Call ? likelyCallee(*Call) : nullptr;
  return Method && (Lib.accessOf(Call).What != Member::Other ||
                    (Method->getIdentifier() &&
                     !llvm::is_contained(Lib.profile().Array.Rebinders, Method->getName())));
}

bool ArraysInBody::mayRebind(const VarDecl *Variable, const Stmt *From, const Stmt *To) const {
  const bool IsObject = Lib.classOf(Variable->getType()) == LibraryClass::Array;
  return llvm::any_of(Body.usesOf(Variable), [&](const Expr *Use) {
    if (!IsObject && Body.mayModify(Use) && mayRunBetween(Use, From, To))
      return true;
    const Expr *Array = Body.outermostOf(Use);
    while (isIndirection(Body.parentOf(Array)) || isArrow(Body.parentOf(Array)))
      Array = Body.outermostOf(cast<Expr>(Body.parentOf(Array)));
    if (leavesAlone(Array))
      return false;
    if (const VarDecl *Alias = Body.initialisedBy(Array))
      return Alias == Variable || mayRebind(Alias, From, To);
    // A stored address outlives its statement; an argument is taken to last only for the call.
    const bool IsStored = isa_and_nonnull<BinaryOperator>(Body.parentOf(Array));
    return mayRunBetween(Use, IsStored ? Body.nodes().front() : From, To);
  });
}

} // namespace ndmigrate
