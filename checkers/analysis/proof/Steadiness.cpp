#include "checkers/analysis/proof/Steadiness.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/proof/Changes.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// How deep a search follows calls and aliases; recursion would not end otherwise.
constexpr unsigned MostSteps = 3;

bool mayRunAgain(const Stmt *Node) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, LambdaExpr, OMPExecutableDirective>(Node);
}

bool givesOnlyReading(QualType Type) {
  return (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
}

bool isUniquePointer(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->isInStdNamespace() && Class->getName() == "unique_ptr";
}

/// The expression around Value that names the same array, or points to it.
const Expr *stepTowardsUse(const Expr *Value, const BodyTree &Body) {
  const Stmt *Parent = Body.parentOf(Value);
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent))
    return Unary->getOpcode() == UO_AddrOf || Unary->getOpcode() == UO_Deref ? Unary : nullptr;
  if (!isUniquePointer(Value->getType()))
    return nullptr;
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent))
    return Operator->getOperator() == OO_Arrow || Operator->getOperator() == OO_Star ? Operator
                                                                                     : nullptr;
  const auto *Member = dyn_cast_or_null<MemberExpr>(Parent);
  return Member && Member->getMemberNameInfo().getAsString() == "get"
             ? dyn_cast_or_null<Expr>(Body.parentOf(Member))
             : nullptr;
}

/// The name with the parameters' types, as the profile writes it to tell overloads apart.
std::string signatureOf(const FunctionDecl &Function) {
  Strings Types;
  for (const ParmVarDecl *Param : Function.parameters())
    Types.push_back(Param->getType().getCanonicalType().getUnqualifiedType().getAsString(
        Function.getASTContext().getPrintingPolicy()));
  return qualifiedName(Function) + "(" + llvm::join(Types, ", ") + ")";
}

bool isFactory(const FunctionDecl &Function, const ArrayProfile &Array) {
  const auto IsIn = [&](const Strings &Globs) {
    return matchesAny(Globs, qualifiedName(Function)) || matchesAny(Globs, signatureOf(Function));
  };
  return IsIn(Array.Factories) && !IsIn(Array.NotFactories);
}

} // namespace

Steadiness::Steadiness(const Stmt &Point, const BodyTree &Body, const UnseenCode &Unseen,
                       const Library &Lib, unsigned Depth)
    : Point(Point), Body(Body), Unseen(Unseen), Lib(Lib), Arrays(Body, Lib), Depth(Depth),
      HasJumps(llvm::any_of(Body.nodes(), llvm::IsaPred<LabelStmt>)) {}

bool Steadiness::mayRunBetween(const Stmt *Node, const Stmt *From) const {
  if (From && Body.isWithin(From, &Point))
    return Node != &Point && Body.isWithin(Node, &Point);
  if (HasJumps || (Body.lambdaOf(Node) && !(From && Body.isWithin(From, Body.lambdaOf(Node)))))
    return true;
  for (const Stmt *Outer = Body.parentOf(&Point); Outer && !(From && Body.isWithin(From, Outer));
       Outer = Body.parentOf(Outer))
    if (mayRunAgain(Outer) && (isa<LambdaExpr>(Outer) || Body.isWithin(Node, Outer)))
      return true;
  if (Body.isWithin(&Point, Node) || (From && Body.rankOf(Node) <= Body.rankOf(From)))
    return false;
  // The rest of the call's full expression may be evaluated first.
  const Stmt *Whole = &Point;
  while (isa_and_nonnull<Expr>(Body.parentOf(Whole)))
    Whole = Body.parentOf(Whole);
  return Body.rankOf(Node) < Body.rankOf(&Point) || Body.isWithin(Node, Whole);
}

/// Whether the variables that it declares are destroyed only after the point.
bool Steadiness::outlivesPoint(const Stmt &Declaration, const Stmt *From) const {
  if (HasJumps || !Body.isWithin(&Point, Body.parentOf(&Declaration)))
    return false;
  for (const Stmt *Outer = &Declaration; Outer && !(From && Body.isWithin(From, Outer));
       Outer = Body.parentOf(Outer))
    if (mayRunAgain(Outer))
      return false;
  return true;
}

Changes Steadiness::changesSince(const Stmt *From) const {
  const Locator Places(Lib.context(), Point.getBeginLoc());
  Range Text{From ? Places.offsetOf(From->getBeginLoc()) : 0, Places.offsetOf(Point.getEndLoc())};
  ChangeFinder Finder(Body, Lib, From ? ChangeFinder::Locals::Count : ChangeFinder::Locals::Ignore);
  for (const Stmt *Node : Body.nodes())
    if (mayRunBetween(Node, From)) {
      if (!isa<DeclStmt>(Node) || !outlivesPoint(*Node, From))
        Finder.add(*Node);
      if (Unseen.hasBranch())
        Text.End = std::max(Text.End, Places.offsetOf(Node->getEndLoc()));
    }
  return Unseen.hasBranchIn(Text) ? Changes{Change::Unknown} : Finder.withCallees();
}

Steadiness::Handling Steadiness::handlingOf(const Expr *Array) const {
  const Stmt *Parent = Body.parentOf(Array);
  if (Array->getType()->isBooleanType() || Body.isTestedForNull(Array) ||
      isa_and_nonnull<UnaryExprOrTypeTraitExpr, CompoundStmt, LambdaExpr, OMPExecutableDirective>(
          Parent))
    return Handling::Harmless;
  if (const auto *Field = dyn_cast_or_null<MemberExpr>(Parent);
      Field && isa<FieldDecl>(Field->getMemberDecl()))
    return Body.mayModify(Field) ? Handling::Escapes : Handling::Harmless;
  if (isa_and_nonnull<CXXDeleteExpr, ReturnStmt>(Parent))
    return Handling::Rebinds;
  const bool IsObject =
      isa_and_nonnull<MemberExpr, UnresolvedMemberExpr>(Parent) ||
      (isa_and_nonnull<CXXOperatorCallExpr>(Parent) && cast<CallExpr>(Parent)->getArg(0) == Array);
  while (
      isa_and_nonnull<MemberExpr, UnresolvedMemberExpr, InitListExpr, CXXStdInitializerListExpr,
                      MaterializeTemporaryExpr, CXXBindTemporaryExpr, ImplicitCastExpr>(Parent) ||
      (isa_and_nonnull<CXXConstructExpr>(Parent) &&
       cast<CXXConstructExpr>(Parent)->isStdInitListInitialization()))
    Parent = Body.parentOf(Parent);
  const std::optional<Invocation> Call = Invocation::of(Parent);
  const auto *Method = Call ? dyn_cast_or_null<CXXMethodDecl>(Call->Callee) : nullptr;
  if (!Method || !Lib.belongsToLibrary(*Method->getParent()))
    return Handling::Escapes;
  if (givesOnlyReading(Array->getType()) ||
      (IsObject && Lib.accessOf(cast<Expr>(Parent)).What != Member::Other))
    return Handling::Harmless;
  const bool Rebinds = !IsObject || Method->getOverloadedOperator() == OO_Equal ||
                       llvm::is_contained(Lib.profile().Array.Rebinders, Method->getNameAsString());
  return Rebinds ? Handling::Rebinds : Handling::Reshapes;
}

void Steadiness::addHandlings(const VarDecl &Variable, Handlings &Into, unsigned Aliases) const {
  if (Unseen.mentions(Variable) || !Variable.hasLocalStorage() || Aliases > MostSteps) {
    Into.emplace_back(nullptr, Handling::Escapes);
    return;
  }
  for (const Expr *Use : Body.usesOf(&Variable)) {
    if (Variable.getType()->isPointerType() && Body.mayModify(Use)) {
      Into.emplace_back(Use, Handling::Escapes);
      continue;
    }
    const Expr *Array = Body.outermostOf(Use);
    while (const Expr *Next = stepTowardsUse(Array, Body))
      Array = Body.outermostOf(Next);
    if (const VarDecl *Alias = Body.initialisedBy(Array);
        Alias && !Alias->getType()->getPointeeType().isNull())
      addHandlings(*Alias, Into, Aliases + 1);
    else if (const Handling How = handlingOf(Array); How != Handling::Harmless)
      // A lambda may be run by the callee.
      Into.emplace_back(Use, Body.lambdaOf(Use) != Body.lambdaOf(&Point) ? Handling::Escapes : How);
  }
}

bool Steadiness::isUntouched(const VarDecl &Variable, const Stmt *From, Handling Least) const {
  Handlings All;
  addHandlings(Variable, All);
  return llvm::none_of(All, [&](const auto &Each) {
    return Each.second >= Least && (!Each.first || mayRunBetween(Each.first, From));
  });
}

const VarDecl *Steadiness::privateVariableOf(const Expr *Object) const {
  const VarDecl *Variable = Object ? variableOf(Arrays.resolve(Object)) : nullptr;
  if (!Variable || !Variable->hasLocalStorage() || Variable->getType()->isReferenceType())
    return nullptr;
  const bool IsParam = isa<ParmVarDecl>(Variable);
  const bool OwnsArray = Lib.classOf(Variable->getType()) == LibraryClass::Array ||
                         (!IsParam && Variable->getInit() && isFresh(Variable->getInit()));
  const Stmt *Start = IsParam ? nullptr : Variable->getInit();
  return OwnsArray && isUntouched(*Variable, Start, Handling::Escapes) ? Variable : nullptr;
}

bool Steadiness::isPrivate(const Expr *Object) const { return privateVariableOf(Object); }

bool Steadiness::keeps(const Expr *Object, Part Which) const {
  const VarDecl *Private = privateVariableOf(Object);
  // Other arrays may share its storage, so being private does not keep a pointer.
  if (Private && (Which != Part::Pointer || Body.isWithin(Object, &Point)))
    return isUntouched(*Private, Object,
                       Which == Part::Shape ? Handling::Reshapes : Handling::Rebinds);
  const Changes Made = changesSince(Object);
  const Expr *Named = Arrays.resolve(Object);
  if (const VarDecl *Variable = variableOf(Named);
      Variable && Unseen.mentions(*Variable) && !Body.isWithin(Object, &Point))
    return false;
  // The way to any other array may go through an index.
  return isa<DeclRefExpr, CXXThisExpr>(Named) ? !mayChangeArrays(Made) : Made.empty();
}

bool Steadiness::returnsFresh(const FunctionDecl &Callee) const {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (Depth >= MostSteps || (Method && Method->isVirtual()) ||
      Callee.getReturnType()->isReferenceType() ||
      Lib.classOf(Callee.getReturnType()) != LibraryClass::Array)
    return false;
  const FunctionDecl *Definition = definitionOf(Callee);
  if (!Definition)
    return false;
  const BodyTree Inner(*Definition);
  const UnseenCode InnerUnseen(Inner, Lib);
  return !InnerUnseen.hasBranch() && llvm::all_of(Inner.nodes(), [&](const Stmt *Node) {
    const auto *Return = dyn_cast<ReturnStmt>(Node);
    if (!Return || Inner.lambdaOf(Return))
      return true;
    const Steadiness AtReturn(*Return, Inner, InnerUnseen, Lib, Depth + 1);
    return AtReturn.isFresh(Return->getRetValue()) ||
           (variableOf(bare(Return->getRetValue())) && AtReturn.hasNoOffset(Return->getRetValue()));
  });
}

bool Steadiness::isFresh(const Expr *Value) const {
  Value = bare(Value);
  if (const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(Value))
    return isFresh(Cast->getSubExpr());
  if (const auto *New = dyn_cast<CXXNewExpr>(Value))
    return New->getConstructExpr() && isFresh(New->getConstructExpr());
  const std::optional<Invocation> Call = Invocation::of(Value);
  if (!Call || !Call->Callee || Value->isTypeDependent())
    return false;
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Call->Callee);
  if (Constructor && Call->Arguments.size() == 1 &&
      (isUniquePointer(Value->getType()) || Constructor->isMoveConstructor()))
    return isFresh(Call->Arguments.front());
  return isFactory(*Call->Callee, Lib.profile().Array) || returnsFresh(*Call->Callee);
}

bool Steadiness::hasNoOffset(const Expr *Object) const {
  const VarDecl *Local = Object ? variableOf(Arrays.resolve(Object)) : nullptr;
  if (!Local || isa<ParmVarDecl>(Local) || !Local->hasLocalStorage() || !Local->getInit() ||
      !isFresh(Local->getInit()))
    return false;
  Handlings All;
  addHandlings(*Local, All);
  // Returning it does nothing to it before it is returned.
  llvm::erase_if(All, [&](const auto &Each) {
    return Each.second < Handling::Rebinds ||
           (Each.first && (!mayRunBetween(Each.first, Local->getInit()) ||
                           (isa<ReturnStmt>(Point) && Body.isWithin(Each.first, &Point))));
  });
  return All.empty() ||
         (!Unseen.mentions(*Local) && !mayChangeArrays(changesSince(Local->getInit())));
}

bool Steadiness::hasPrivateShape(const Expr *Argument, const Expr *Source) const {
  // Whether a pointer to the shape goes anywhere but into the argument, and may write there.
  const auto LetsOut = [&](const Expr *Pointer) {
    const Expr *Outer = Body.outermostOf(Pointer);
    while (isa_and_nonnull<ExplicitCastExpr>(Body.parentOf(Outer)))
      Outer = Body.outermostOf(cast<Expr>(Body.parentOf(Outer)));
    const auto *Item = dyn_cast_or_null<ArraySubscriptExpr>(Body.parentOf(Outer));
    const std::optional<Invocation> Call = Invocation::of(Body.parentOf(Outer));
    const auto *Made = Call ? dyn_cast_or_null<CXXConstructorDecl>(Call->Callee) : nullptr;
    if (Item)
      return Body.mayModify(Item) && (Body.isWithin(Item, &Point) || Body.lambdaOf(Item) ||
                                      !isa<BinaryOperator>(Body.parentOf(Item)));
    return Pointer != Source && !Body.isWithin(Pointer, Argument) &&
           !givesOnlyReading(Outer->getType()) &&
           !(Made && Lib.belongsToLibrary(*Made->getParent())) && mayRunBetween(Pointer, nullptr);
  };
  if (const VarDecl *Table = variableOf(Source); Table && Table->getType()->isArrayType())
    return Table->getType().isConstant(Lib.context()) ||
           (Table->hasLocalStorage() && !Unseen.mentions(*Table) &&
            llvm::none_of(Body.usesOf(Table), LetsOut));
  const MemberAccess Access = Lib.accessOf(Source);
  return Access.What == Member::Shape && isPrivate(Access.Object) &&
         keeps(Access.Object, Part::Shape) && llvm::none_of(Body.nodes(), [&](const Stmt *Node) {
           const MemberAccess Other = Lib.accessOf(dyn_cast<Expr>(Node));
           return Other.What == Member::Shape &&
                  Arrays.identify(Other.Object) == Arrays.identify(Access.Object) &&
                  LetsOut(cast<Expr>(Node));
         });
}

bool Steadiness::isSettled(const VarDecl *Variable) const {
  if (!Variable || Variable->getType()->isReferenceType())
    return false;
  if (Variable->getType().isConstQualified() || Unseen.isFixed(Variable))
    return true;
  return Variable->hasLocalStorage() && !Unseen.mentions(*Variable) &&
         llvm::all_of(Body.usesOf(Variable), [&](const Expr *Use) {
           const Stmt *Parent = Body.parentOf(Body.outermostOf(Use));
           const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
           const bool IsPlainWrite =
               isa_and_nonnull<BinaryOperator>(Parent) || (Step && Step->isIncrementDecrementOp());
           return !Body.mayModify(Use) ||
                  (IsPlainWrite && !Body.isWithin(Use, &Point) &&
                   Body.lambdaOf(Use) == Body.lambdaOf(&Point) &&
                   !cast<DeclRefExpr>(Use)->refersToEnclosingVariableOrCapture());
         });
}

} // namespace ndmigrate
