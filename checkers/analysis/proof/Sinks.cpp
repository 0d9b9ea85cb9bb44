#include "checkers/analysis/proof/Sinks.h"

#include "checkers/analysis/ast/Variants.h"
#include "checkers/analysis/flow/Clues.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// What has happened to a pointer since it left its parameter.
struct Way {
  std::vector<Addition> Added;
  /// The last type that it pointed to, other than void and bytes.
  std::optional<OffsetStep> ReadAs;
  /// In another configuration its offset may count something else.
  bool MayHaveOtherType = false;
};

bool mayHaveOtherType(const Expr &Value, const Variants &Others) {
  const auto *Cast = dyn_cast<ExplicitCastExpr>(&Value);
  const VarDecl *Variable = variableOf(&Value);
  const TypeSourceInfo *Written = Variable ? Variable->getTypeSourceInfo() : nullptr;
  if (Cast)
    Written = Cast->getTypeInfoAsWritten();
  return Written && Others.mayDiffer(Written->getTypeLoc());
}

class PointerFollower {
public:
  PointerFollower(const BodyTree &Body, const UnseenCode &Unseen, const Library &Lib,
                  const Locator &Places, Use &Into)
      : Body(Body), Unseen(Unseen), Lib(Lib), Places(Places), Into(Into) {}

  void follow(const Expr *Pointer, Way SoFar) {
    const unsigned At = Places.offsetOf(Pointer->getBeginLoc());
    for (const Expr *Next = Pointer; Next; Next = step(Pointer, SoFar)) {
      noteType(Next->getType(), SoFar);
      SoFar.MayHaveOtherType |= mayHaveOtherType(*Next, Lib.variants());
      if (Body.isTestedForNull(Next)) {
        Into.ReachesNullTest = true;
        return end(At, false, SoFar);
      }
      Pointer = Body.outermostOf(Next);
    }
    if (const VarDecl *Local = Body.initialisedBy(Pointer);
        Local && Local->hasLocalStorage() && !Local->getType()->isReferenceType())
      return followLocal(*Local, At, SoFar);
    if (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(Body.parentOf(Pointer)))
      findTerms(Subscript->getIdx(), Pointer->getType(), SoFar);
    end(At, true, SoFar);
  }

private:
  void noteType(QualType Pointer, Way &SoFar) const {
    const QualType Element = Pointer->getPointeeType();
    if (!Element.isNull() && unitAddedTo(Pointer, 0) == OffsetUnit::Elements)
      SoFar.ReadAs = stepOf(Element, Lib.context()).value_or(OffsetStep{.Type = "?"});
  }

  /// An array's offset counts the type that it is read as, so a term that counts another is none.
  void end(unsigned At, bool ReadsAddress, Way SoFar) {
    if (ReadsAddress)
      llvm::erase_if(SoFar.Added, [&](const Addition &Term) {
        return SoFar.MayHaveOtherType ||
               (Term.Unit == OffsetUnit::Elements && Term.Step != SoFar.ReadAs);
      });
    if (ReadsAddress && SoFar.ReadAs)
      Into.ReadSizes.insert(SoFar.ReadAs->Bytes);
    Into.Sinks.push_back({At, ReadsAddress, std::move(SoFar.Added)});
  }

  /// The pointer that is computed from Pointer, if its parent computes one.
  const Expr *step(const Expr *Pointer, Way &SoFar) const {
    const Stmt *Parent = Body.parentOf(Pointer);
    if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
      return Cast->getType()->isPointerType() && Cast->isPRValue() ? Cast : nullptr;
    if (const auto Guard = NullGuard::of(Parent); Guard && Guard->Value == Pointer)
      return cast<Expr>(Parent);
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Parent);
    if (!Sum || Sum->getOpcode() != BO_Add)
      return nullptr;
    findTerms(Sum->getLHS() == Pointer ? Sum->getRHS() : Sum->getLHS(), Pointer->getType(), SoFar);
    return Sum;
  }

  void followLocal(const VarDecl &Local, unsigned At, const Way &SoFar) {
    // Past an assignment the terms may be added to some other pointer.
    const bool IsFollowed =
        Unseen.isFixed(&Local) && !Unseen.mentions(Local) &&
        (Local.getType()->isPointerType() || Local.getType()->isDependentType());
    end(At, !IsFollowed, SoFar);
    if (IsFollowed && Visited.insert(&Local).second)
      for (const Expr *Next : Body.usesOf(&Local))
        follow(Next, SoFar);
    else
      Into.ReachesNullTest |= llvm::any_of(
          Body.usesOf(&Local), [&](const Expr *Next) { return Body.isTestedForNull(Next); });
  }

  bool isWide(const Expr *Value) const {
    const QualType Type = Value->IgnoreImpCasts()->getType().getNonReferenceType();
    return Type->isPointerType() ||
           (Type->isIntegerType() && !Type->isDependentType() &&
            Lib.context().getTypeSize(Type) >= 64 && !Lib.variants().mayDiffer(Type) &&
            !mayHaveOtherType(*Value->IgnoreImpCasts(), Lib.variants()));
  }

  void findTerms(const Expr *Amount, QualType Pointer, Way &SoFar) const {
    const QualType Element = Pointer->getPointeeType();
    if (const auto Step = Element.isNull() ? std::nullopt : stepOf(Element, Lib.context()))
      findTerms(Amount, Amount, *unitAddedTo(Pointer, 0), *Step, SoFar);
  }

  /// Amount is what is left to search of Term, which is an operand of a sum or the whole index.
  void findTerms(const Expr *Amount, const Expr *Term, OffsetUnit Unit, const OffsetStep &Step,
                 Way &SoFar) const {
    const Expr *Value = Amount->IgnoreParenImpCasts();
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Value);
        Cast && Cast->getType()->isIntegerType() && isWide(Cast))
      return findTerms(Cast->getSubExpr(), Term, Unit, Step, SoFar);
    if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
      return findTermsIn(*Binary, Term, Unit, Step, SoFar);
    const auto *Param = dyn_cast_or_null<ParmVarDecl>(variableOf(Value));
    if (Param && Param->getDeclContext() == Body.function() && isWide(Value) &&
        survivesWithout(Term))
      SoFar.Added.push_back({static_cast<int>(Param->getFunctionScopeIndex()),
                             static_cast<unsigned>(llvm::find(Body.usesOf(Param), Value) -
                                                   Body.usesOf(Param).begin()),
                             Unit, Step, erasuresOf(Term, Body, Places)});
  }

  void findTermsIn(const BinaryOperator &Binary, const Expr *Term, OffsetUnit Unit,
                   const OffsetStep &Step, Way &SoFar) const {
    const Expr *Left = Binary.getLHS(), *Right = Binary.getRHS();
    if (!Binary.getType()->isIntegerType() && !Binary.isTypeDependent())
      return;
    if (Binary.isAdditiveOp()) {
      findTerms(Left, Left, Unit, Step, SoFar);
      if (Binary.getOpcode() == BO_Add)
        findTerms(Right, Right, Unit, Step, SoFar);
    } else if (Binary.getOpcode() == BO_Mul && Unit == OffsetUnit::Bytes) {
      for (const auto &[Count, Factor] : {std::pair(Left, Right), std::pair(Right, Left)})
        if (const std::optional<OffsetStep> Size = sizeIn(Factor, Lib.context()))
          findTerms(Count, Term, OffsetUnit::Elements, *Size, SoFar);
    }
  }

  const BinaryOperator *sumOf(const Expr *Term) const {
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Body.outermostOf(Term)));
    return Sum && Sum->isAdditiveOp() && !Sum->getType()->isPointerType() ? Sum : nullptr;
  }

  /// Without its wide term, the rest of a sum could wrap around or overflow.
  bool survivesWithout(const Expr *Term) const {
    const BinaryOperator *Sum = sumOf(Term);
    if (!Sum)
      return true;
    const Expr *Other = Body.isWithin(Term, Sum->getLHS()) ? Sum->getRHS() : Sum->getLHS();
    return isWide(Other) || (Sum->getOpcode() == BO_Add && !sumOf(Sum));
  }

  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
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

void followPointer(const Expr &Pointer, const BodyTree &Body, const UnseenCode &Unseen,
                   const Library &Lib, const Locator &Places, Use &Into) {
  PointerFollower(Body, Unseen, Lib, Places, Into).follow(&Pointer, {});
}

std::optional<OffsetStep> stepOf(QualType Element, const ASTContext &Context) {
  Element = Element.getCanonicalType().getUnqualifiedType();
  if (Element->isVoidType() || Element->isCharType() || Element->isStdByteType())
    return OffsetStep{1, "char"};
  const std::string Name = Element.getAsString(Context.getPrintingPolicy());
  if (Element->isTemplateTypeParmType())
    return OffsetStep{0, Name};
  if (!Element->isBuiltinType() || !Element->isArithmeticType())
    return std::nullopt;
  return OffsetStep{static_cast<unsigned>(Context.getTypeSizeInChars(Element).getQuantity()), Name};
}

std::optional<OffsetStep> sizeIn(const Expr *Value, const ASTContext &Context) {
  Value = Value->IgnoreParenCasts();
  if (const VarDecl *Named = variableOf(Value);
      Named && !isa<ParmVarDecl>(Named) && Named->getType().isConstQualified() && Named->getInit())
    Value = Named->getInit()->IgnoreParenCasts();
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Value);
  return Size && Size->getKind() == UETT_SizeOf ? stepOf(Size->getTypeOfArgument(), Context)
                                                : std::nullopt;
}

} // namespace ndmigrate
