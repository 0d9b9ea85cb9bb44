#include "checkers/analysis/flow/Ownership.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr unsigned MostNestedCalls = 3;

/// Whether it only tests that the handle, or a function that the handle holds, is there.
bool testsPresence(const Expr *Condition, const VarDecl *Handle) {
  if (const auto *Both = dyn_cast<BinaryOperator>(Condition->IgnoreParenImpCasts());
      Both && Both->getOpcode() == BO_LAnd)
    return testsPresence(Both->getLHS(), Handle) && testsPresence(Both->getRHS(), Handle);
  const std::optional<NullTest> Test = NullTest::of(Condition);
  if (!Test || Test->TrueIfNull)
    return false;
  const auto *Field = dyn_cast<MemberExpr>(Test->Subject);
  return variableOf(Field && Field->getType()->isFunctionPointerType() ? Field->getBase()
                                                                       : Test->Subject) == Handle;
}

/// Whether the use runs whenever there is a handle, unless the function returns early.
bool isUnconditional(const Expr *Use, const BodyTree &Body) {
  const Stmt *Node = Use;
  while (isa_and_nonnull<Expr>(Body.parentOf(Node)))
    Node = Body.parentOf(Node);
  for (const Stmt *Outer; (Outer = Body.parentOf(Node)); Node = Outer) {
    const auto *If = dyn_cast<IfStmt>(Outer);
    if (If ? If->getThen() != Node || !testsPresence(If->getCond(), variableOf(Use))
           : !isa<CompoundStmt>(Outer))
      return false;
  }
  return true;
}

Transfer transferTo(const Invocation &Call, const Expr &Spelled, const Expr *Argument,
                    FunctionCache &Functions, unsigned Depth) {
  if (const auto *Named = dyn_cast<CallExpr>(&Spelled);
      Named && (Library::calls(*Named, Functions.library().profile().Array.Deleters) ||
                deletesThroughField(*Named, Functions.library())))
    return Transfer::Deleted;
  const auto *Param = dyn_cast_or_null<ParmVarDecl>(Call.parameterFor(Argument));
  if (!Param)
    return Call.Callee && Call.Callee->isVariadic() ? Transfer::Borrowed : Transfer::Kept;
  if (Param->getType()->isReferenceType() || !mayBeHandle(Param->getType(), Functions.library()))
    return Transfer::Kept;
  const FunctionDecl *Definition =
      Depth < MostNestedCalls ? Functions.visibleDefinitionOf(Call.Callee) : nullptr;
  if (!Definition) {
    // Only an object has somewhere to keep it.
    const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
    return Method && Method->isInstance() && !Method->isConst() &&
                   Functions.library().classOf(Method->getParent()) == LibraryClass::None
               ? Transfer::Kept
               : Transfer::Borrowed;
  }
  const BodyTree &Body = Functions.bodyOf(*Definition);
  Transfer Result = Transfer::Borrowed;
  for (const Expr *Use : Body.usesOf(Definition->getParamDecl(Param->getFunctionScopeIndex()))) {
    const Transfer Inner = transferOf(*Use, Body, Functions, Depth + 1);
    // The caller does not go on after a helper that deletes and then throws.
    const bool IsCertain =
        isUnconditional(Use, Body) &&
        llvm::none_of(Body.nodes().drop_front(Body.rankOf(Use)), llvm::IsaPred<CXXThrowExpr>) &&
        llvm::count_if(Body.nodes(), llvm::IsaPred<ReturnStmt>) <=
            !Definition->getReturnType()->isVoidType();
    if (Inner == Transfer::Kept || (Inner == Transfer::Deleted && !IsCertain))
      return Transfer::Kept;
    Result = std::max(Result, Inner);
  }
  return Result;
}

} // namespace

bool isHandleType(QualType Type, const Library &Lib) {
  const auto *Alias = Type->getAs<TypedefType>();
  if (Alias && Alias->getDecl()->getName() == Lib.profile().Array.Handle)
    return true;
  const RecordDecl *Record =
      Type->isPointerType() ? Type->getPointeeType()->getAsRecordDecl() : nullptr;
  return Record && !Lib.profile().Handles.empty() &&
         llvm::is_contained(Lib.profile().Handles, qualifiedName(*Record));
}

bool mayBeHandle(QualType Type, const Library &Lib) {
  return Lib.kindOf(Type) == ParamKind::Array || (Type->isPointerType() && isHandleType(Type, Lib));
}

const MemberExpr *fieldAmong(const Expr *Value, const Strings &Names) {
  const auto *Field = dyn_cast<MemberExpr>(Value->IgnoreParenImpCasts());
  return Field && isa<FieldDecl>(Field->getMemberDecl()) &&
                 llvm::is_contained(Names, "." + Field->getMemberDecl()->getNameAsString())
             ? Field
             : nullptr;
}

bool callsField(const CallExpr &Call, const Strings &Names) {
  const auto *Through = dyn_cast<UnaryOperator>(Call.getCallee()->IgnoreParenImpCasts());
  return fieldAmong(Through ? Through->getSubExpr() : Call.getCallee(), Names) != nullptr;
}

bool deletesThroughField(const CallExpr &Call, const Library &Lib) {
  return Call.getNumArgs() == 1 && callsField(Call, Lib.profile().Array.Deleters) &&
         mayBeHandle(Call.getArg(0)->getType(), Lib);
}

bool createsHandle(const Stmt &Call, FunctionCache &Functions, unsigned Depth) {
  const auto *Named = dyn_cast<CallExpr>(&Call);
  if (!Named || !Named->getType()->isPointerType() ||
      !mayBeHandle(Named->getType(), Functions.library()))
    return false;
  if (Library::calls(*Named, Functions.library().profile().Array.Creators))
    return true;
  const FunctionDecl *Definition =
      Depth < MostNestedCalls ? Functions.visibleDefinitionOf(Named->getDirectCallee()) : nullptr;
  if (!Definition)
    return false;
  const BodyTree &Body = Functions.bodyOf(*Definition);
  bool Creates = false;
  for (const Stmt *Node : Body.nodes()) {
    const auto *Return = dyn_cast<ReturnStmt>(Node);
    if (!Return || Body.lambdaOf(Return) || isNullLiteral(Return->getRetValue()))
      continue;
    const Expr *Value = Return->getRetValue();
    if (const VarDecl *Local = variableOf(Value);
        Local && !isa<ParmVarDecl>(Local) && Local->getInit() && Body.isFixed(Local) &&
        llvm::all_of(Body.usesOf(Local), [&](const Expr *Use) {
          return isa_and_nonnull<ReturnStmt>(Body.parentOf(Body.outermostOf(Use))) ||
                 transferOf(*Use, Body, Functions, Depth + 1) != Transfer::Kept;
        }))
      Value = Local->getInit();
    Creates = createsHandle(*Value->IgnoreParenImpCasts(), Functions, Depth + 1);
    if (!Creates)
      return false;
  }
  return Creates;
}

Transfer transferOf(const Expr &Use, const BodyTree &Body, FunctionCache &Functions,
                    unsigned Depth) {
  const Expr *Handle = Body.outermostOf(&Use);
  const Stmt *Parent = Body.parentOf(Handle);
  if (Body.lambdaOf(&Use))
    return Transfer::Kept;
  if (isa_and_nonnull<CXXDeleteExpr>(Parent))
    return Transfer::Deleted;
  if (const auto Call = Invocation::of(Parent))
    return transferTo(*Call, *cast<Expr>(Parent), Handle, Functions, Depth);
  if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
    return Cast->getType()->isVoidType() ? Transfer::Borrowed
                                         : transferOf(*Cast, Body, Functions, Depth);
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
  const bool OnlyLooks = Body.isTestedForNull(&Use) || (Unary && Unary->getOpcode() == UO_Deref) ||
                         (Binary && Binary->isComparisonOp()) ||
                         isa_and_nonnull<MemberExpr>(Parent) ||
                         (Parent && !isa<Expr, DeclStmt, ReturnStmt>(Parent));
  return OnlyLooks ? Transfer::Borrowed : Transfer::Kept;
}

} // namespace ndmigrate
