#include "checkers/analysis/Sinks.h"

#include "checkers/analysis/Clues.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ndmigrate {

using namespace clang;

namespace {

using Additions = std::vector<Addition>;

class PointerFollower {
public:
  PointerFollower(const BodyTree &Body, const Vocabulary &Words, const Locator &Places, Use &Into)
      : Body(Body), Words(Words), Places(Places), Into(Into) {}

  void follow(const Expr *Pointer, Additions Added) {
    const unsigned At = Places.offsetOf(Pointer->getBeginLoc());
    Into.Escapes |= isInLastingLambda(Pointer);
    for (const Expr *Next = Pointer; Next; Next = step(Pointer, Added)) {
      if (Body.isTestedForNull(Next)) {
        Into.ReachesNullTest = true;
        return end(At, false, Added);
      }
      Pointer = Body.outermostOf(Next);
    }
    if (const VarDecl *Local = Body.initialisedBy(Pointer); Local && Local->hasLocalStorage())
      return followLocal(*Local, At, Added);
    if (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(Body.parentOf(Pointer)))
      findTerms(Subscript->getIdx(), Pointer->getType(), 0, Added);
    readLastStep(Pointer);
    end(At, true, Added);
  }

private:
  void end(unsigned At, bool ReadsAddress, const Additions &Added) {
    Into.Sinks.push_back({At, ReadsAddress, Added});
  }

  /// A lambda that copies what it captures can outlive the function, unless it is only a local.
  bool isInLastingLambda(const Expr *Pointer) const {
    const auto *Lambda = cast_or_null<LambdaExpr>(Body.lambdaOf(Pointer));
    if (!Lambda || Lambda->getCaptureDefault() == LCD_ByRef)
      return false;
    const Stmt *Holder = Body.parentOf(Lambda);
    while (isa_and_nonnull<Expr>(Holder) && !isa<CallExpr>(Holder))
      Holder = Body.parentOf(Holder);
    return !isa_and_nonnull<DeclStmt, CallExpr>(Holder);
  }

  /// The pointer that is computed from Pointer, if its parent computes one.
  const Expr *step(const Expr *Pointer, Additions &Added) const {
    const Stmt *Parent = Body.parentOf(Pointer);
    if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
      return Cast->getType()->isPointerType() ? Cast : nullptr;
    if (const auto Guard = NullGuard::of(Parent); Guard && Guard->Value == Pointer)
      return cast<Expr>(Parent);
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Parent);
    if (!Sum || Sum->getOpcode() != BO_Add)
      return nullptr;
    findTerms(Sum->getLHS() == Pointer ? Sum->getRHS() : Sum->getLHS(), Pointer->getType(), 0,
              Added);
    return Sum;
  }

  void followLocal(const VarDecl &Local, unsigned At, const Additions &Added) {
    if (!Visited.insert(&Local).second)
      return;
    // Past an assignment the terms may be added to some other pointer, so they are not collected.
    const bool IsFixed = Body.isFixed(&Local);
    end(At, !IsFixed, Added);
    const size_t Known = Into.Sinks.size();
    for (const Expr *Next : Body.usesOf(&Local))
      follow(Next, Added);
    if (!IsFixed)
      Into.Sinks.resize(Known);
  }

  void readLastStep(const Expr *Pointer) {
    const Stmt *Parent = Body.parentOf(Pointer);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
    if (Binary && Binary->getOpcode() == BO_Assign && Binary->getRHS() == Pointer) {
      const VarDecl *Target = variableOf(Binary->getLHS());
      Into.Escapes |= !Target || !Target->hasLocalStorage();
      if (Target && Target->hasLocalStorage())
        followAssigned(*Target);
    } else if (Binary) {
      Into.ComparesAddress |= Binary->isEqualityOp();
    } else if (const auto Call = Invocation::of(Parent)) {
      const auto *Spelled = dyn_cast<CallExpr>(Parent);
      const bool OnlyReads = Spelled && Words.shapeFunctionOf(*Spelled) != ShapeFunction::None;
      Into.Escapes |= !OnlyReads && mayKeepArguments(*Call);
    } else if (isa_and_nonnull<ConditionalOperator>(Parent)) {
      readLastStep(Body.outermostOf(cast<Expr>(Parent)));
    } else if (const VarDecl *Local = Body.initialisedBy(Pointer);
               Local && Local->hasLocalStorage()) {
      followAssigned(*Local);
    } else {
      Into.Escapes |=
          !isa_and_nonnull<ArraySubscriptExpr, UnaryOperator, ExplicitCastExpr, LambdaExpr,
                           CompoundStmt, UnaryExprOrTypeTraitExpr, OMPExecutableDirective>(Parent);
    }
  }

  void followAssigned(const VarDecl &Local) {
    const size_t Known = Into.Sinks.size();
    followLocal(Local, 0, {});
    Into.Sinks.resize(Known);
  }

  /// A callee is taken to keep the pointer only if it has an object to keep it in.
  bool mayKeepArguments(const Invocation &Call) const {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
    return Method && Method->isInstance() && !Method->isConst() &&
           Words.classOf(Method->getParent()) == LibraryClass::None;
  }

  bool isWide(const Expr *Value) const {
    const QualType Type = Value->IgnoreImpCasts()->getType();
    return Type->isDependentType() || Type->isPointerType() ||
           Words.context().getTypeSize(Type) >= 64;
  }

  void findTerms(const Expr *Amount, QualType Pointer, int Scale, Additions &Added,
                 const Expr *Term = nullptr) const {
    Term = Term ? Term : Amount;
    const Expr *Value = Amount->IgnoreParenImpCasts();
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Value);
        Cast && Cast->getType()->isIntegerType() && isWide(Cast))
      return findTerms(Cast->getSubExpr(), Pointer, Scale, Added, Term);
    if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
      return findTermsIn(*Binary, Pointer, Scale, Added, Term);
    const auto *Param = dyn_cast_or_null<ParmVarDecl>(variableOf(Value));
    const std::optional<OffsetUnit> Unit = unitAddedTo(Pointer, Scale);
    if (Param && Param->getDeclContext() == Body.function() && Unit && survivesWithout(Term))
      Added.push_back({static_cast<int>(Param->getFunctionScopeIndex()),
                       static_cast<unsigned>(llvm::find(Body.usesOf(Param), Value) -
                                             Body.usesOf(Param).begin()),
                       *Unit, erasuresOf(Term, Body, Places)});
  }

  void findTermsIn(const BinaryOperator &Binary, QualType Pointer, int Scale, Additions &Added,
                   const Expr *Term) const {
    const Expr *Left = Binary.getLHS(), *Right = Binary.getRHS();
    const BinaryOperatorKind Kind = Binary.getOpcode();
    if (Binary.isAdditiveOp() && Scale >= 0) {
      findTerms(Left, Pointer, Scale, Added);
      if (Kind == BO_Add)
        findTerms(Right, Pointer, Scale, Added);
    } else if ((Kind == BO_Mul || Kind == BO_Div) && Words.isElementSize(Right)) {
      findTerms(Left, Pointer, Scale + (Kind == BO_Mul ? 1 : -1), Added, Term);
    } else if (Kind == BO_Mul && Words.isElementSize(Left)) {
      findTerms(Right, Pointer, Scale + 1, Added, Term);
    }
  }

  const BinaryOperator *sumOf(const Expr *Term) const {
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Term));
    return Sum && Sum->isAdditiveOp() ? Sum : nullptr;
  }

  /// Without a wide term, a sum of unsigned values could wrap around.
  bool survivesWithout(const Expr *Term) const {
    const BinaryOperator *Sum = sumOf(Term);
    if (!Sum)
      return true;
    const Expr *Other = Sum->getLHS() == Term ? Sum->getRHS() : Sum->getLHS();
    return isWide(Other) || !Other->IgnoreImpCasts()->getType()->isUnsignedIntegerType() ||
           (Sum->getOpcode() == BO_Add && !sumOf(Sum));
  }

  const BodyTree &Body;
  const Vocabulary &Words;
  const Locator &Places;
  Use &Into;
  llvm::SmallPtrSet<const VarDecl *, 8> Visited;
};

} // namespace

std::vector<Range> erasuresOf(const Expr *Term, const BodyTree &Body, const Locator &Places) {
  const auto *Sum = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Term));
  if (!Sum || Sum->getOpcode() != BO_Add || Places.isFromMacroBody(Sum->getOperatorLoc()))
    return {};
  const bool ComesFirst = Sum->getLHS() == Term;
  const Expr *Kept = (ComesFirst ? Sum->getRHS() : Sum->getLHS())->IgnoreImpCasts();
  const auto Whole = Places.rangeOf(Sum->getSourceRange());
  const auto Rest = Places.rangeOf(Kept->getSourceRange());
  if (!Whole || !Rest)
    return {};
  const auto *Parens = dyn_cast_or_null<ParenExpr>(Body.parentOf(Sum));
  const auto Outer = Parens && isa<DeclRefExpr, CXXNamedCastExpr>(Kept)
                         ? Places.writtenRangeOf(Parens->getSourceRange())
                         : std::nullopt;
  const Range Erased = Outer.value_or(*Whole);
  return {{Erased.Begin, Rest->Begin}, {Rest->End, Erased.End}};
}

void followPointer(const Expr &Pointer, const BodyTree &Body, const Vocabulary &Words,
                   const Locator &Places, Use &Into) {
  PointerFollower(Body, Words, Places, Into).follow(&Pointer, {});
}

} // namespace ndmigrate
