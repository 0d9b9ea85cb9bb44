#include "checkers/analysis/collect/Arguments.h"

#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/proof/Changes.h"
#include "checkers/analysis/proof/Origins.h"
#include "checkers/analysis/proof/Sinks.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// No element is larger, and each one's size divides it.
constexpr int64_t LargestElement = 8;
/// No allocation is that long.
constexpr unsigned AddressBits = 44;

bool isConvertedByClass(const Expr &Value) {
  const Expr *Inner = Value.IgnoreImplicit();
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Inner))
    return Inner != Value.IgnoreUnlessSpelledInSource() &&
           isa_and_nonnull<CXXConversionDecl>(Call->getDirectCallee());
  const CXXRecordDecl *From = Inner->getType()->getPointeeCXXRecordDecl();
  const CXXRecordDecl *To = Value.getType()->getPointeeCXXRecordDecl();
  return From && To && From->getCanonicalDecl() != To->getCanonicalDecl();
}

class ArgumentReader {
public:
  ArgumentReader(const Expr &Call, const BodyTree &Body, const UnseenCode &Unseen,
                 const Library &Lib, const Locator &Places)
      : Call(Call), Body(Body), Lib(Lib), Context(Lib.context()), Places(Places),
        Steady(Call, Body, Unseen, Lib), Origins(Call, Body, Unseen, Steady, Lib, Places) {}

  /// Its names may mean something else at the call, so only a constant can be written there.
  Argument readDefault(const Expr *Value) const {
    if (!Value)
      return {};
    Argument Result{.IsPure = isPure(Value, Lib), .IsInteger = true};
    if (!Result.IsPure)
      Result.Made = {Change::Unknown};
    const std::optional<int64_t> Number = constantOf(Value, Context);
    if (isNullLiteral(Value) || Number == 0)
      Result.From.What = Origin::Null;
    if (Number || isNullLiteral(Value)) {
      Result.DefaultText = Number ? std::to_string(*Number) : "nullptr";
      Result.Depends = Argument::OnNothing;
      Result.IsPrivate = true;
    }
    return Result;
  }

  Argument read(const Expr &Value, ParamKind Kind) const {
    if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Value))
      return readDefault(Default->getExpr());
    const Expr *Written = Value.IgnoreImplicit();
    Argument Result{.Text = Places.rangeOf(Value.getSourceRange()), .IsPure = isPure(&Value, Lib)};
    if (Result.IsPure)
      Result.Depends = dependenceOf(&Value);
    else
      Result.Made = changesIn(Value);
    if (Kind == ParamKind::Other || Kind == ParamKind::Array)
      return Result;
    if (Result.IsPure)
      Result.From = Origins.trace(&Value);
    Result.NeedsParens = !isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr, ParenExpr,
                              IntegerLiteral, CXXNamedCastExpr, CXXFunctionalCastExpr>(Written) ||
                         isa<CXXOperatorCallExpr>(Written);
    if (isConvertedByClass(Value))
      Result.ConvertedTo = Value.getType().getCanonicalType().getUnqualifiedType().getAsString(
          Context.getPrintingPolicy());
    if (Kind == ParamKind::Integer)
      readInteger(Value, Result);
    else
      readPointer(Value, Kind, Result);
    return Result;
  }

private:
  void readInteger(const Expr &Value, Argument &Result) const {
    const Expr *Written = Value.IgnoreImplicit();
    const QualType Type = Written->getType();
    Result.IsInteger =
        Type->isIntegerType() && !Type->isDependentType() && !isa<InitListExpr>(Written);
    const std::optional<int64_t> Number = constantOf(Written, Context);
    Result.Number = Number;
    if (const QualType Taken = Value.getType();
        Result.IsInteger && Taken->isIntegerType() && !Taken->isDependentType() &&
        Context.getTypeSize(Taken) < Context.getTypeSize(Type) &&
        !(Number && llvm::isIntN(Context.getTypeSize(Taken), *Number)))
      Result.NarrowedTo =
          Taken.getCanonicalType().getUnqualifiedType().getAsString(Context.getPrintingPolicy());
    Result.IsWholeElements = Number.value_or(1) % LargestElement == 0;
    Result.IsFarOff = !llvm::isInt<AddressBits>(Number.value_or(0));
    Result.IsPrivate = Written->isPRValue() || Value.isPRValue() ||
                       isa<MaterializeTemporaryExpr>(Value) ||
                       Steady.isSettled(variableOf(Written));
    // A handle has the whole of an offset that the caller's own parameter cut short.
    const VarDecl *Own = variableOf(uncast(Written, Context));
    if (Result.From.What == Origin::Param && Own && !Own->getType()->isDependentType() &&
        Context.getTypeSize(Own->getType().getNonReferenceType()) < 64 &&
        !Context.hasSameUnqualifiedType(Own->getType().getNonReferenceType(), Value.getType()))
      Result.From = {};
    if (Result.From.What == Origin::Param && Own && !isa<ParmVarDecl>(Own) &&
        Context.getTypeSize(Body.function()->getParamDecl(Result.From.Array.Param)->getType()) < 64)
      Result.From = {};
  }

  void readPointer(const Expr &Value, ParamKind Kind, Argument &Result) const {
    const Expr *Written = Value.IgnoreImplicit();
    const Expr *Source = Origins.throughLocals(Written);
    Result.IsNeverNull = isNeverNull(Source);
    if (const Type *Element = Written->getType()->getPointeeOrArrayElementType();
        !Element->isVoidType() && Element != Written->getType().getTypePtr())
      Result.PointeeBytes = stepOf({Element, 0}, Context).value_or(OffsetStep()).Bytes;
    const ParamKind Given = Lib.kindOf(Context.getAdjustedParameterType(Written->getType()));
    Result.IsTypedShape = Given == ParamKind::Shape;
    Result.IsOtherPointer = !Result.IsTypedShape && !isList(Kind) &&
                            !Written->getType()->isVoidPointerType() && !isNullLiteral(Written);
    if (isList(Kind)) {
      if (const auto *List = Context.getAsConstantArrayType(Written->getType()))
        Result.ListLength = List->getLimitedSize();
      Result.IsPrivate = isNullLiteral(Source) || isOnlyIndexedAndPassed(Source);
    } else if (Kind == ParamKind::Shape || Kind == ParamKind::Data) {
      // A local that may write the shape is another way to it.
      const bool HasOtherWay = Source != uncast(Written, Context) &&
                               !Written->getType()->getPointeeType().isNull() &&
                               !Written->getType()->getPointeeType().isConstQualified();
      Result.IsPrivate = !HasOtherWay && Steady.hasPrivateShape(&Value, Source);
      Result.Table = tableIn(variableOf(Source));
      Result.IsEmptyShape = Result.IsPrivate && listsNoElements(variableOf(Source));
    } else if (Kind == ParamKind::Interop) {
      Origin Loans;
      const CXXConstructExpr *Made = Origins.constructionOf(&Value, Loans);
      Result.IsWholeElements =
          Made && Loans.Borrowers.empty() && Made->getNumArgs() > 1 &&
          Origins.trace(Made->getArg(0)).What == Origin::WholeBuffer &&
          constantOf(Made->getArg(Made->getNumArgs() - 1), Context).value_or(1) % LargestElement ==
              0;
    }
  }

  /// For "list", "list.data()" or "&list[0]": a local holds it, and stores its address nowhere.
  bool isOnlyIndexedAndPassed(const Stmt *Node) const {
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Node)) {
      const auto *Variable = dyn_cast<VarDecl>(Ref->getDecl());
      return !Variable || (Variable->hasLocalStorage() &&
                           (Variable->getType()->isIntegerType() ||
                            llvm::none_of(Body.usesOf(Variable),
                                          std::bind_front(&ArgumentReader::storesList, this))));
    }
    return !isa<CXXThisExpr>(Node) && llvm::all_of(Node->children(), [&](const Stmt *Child) {
      return !Child || isOnlyIndexedAndPassed(Child);
    });
  }

  bool storesList(const Expr *Use) const {
    if (Body.lambdaOf(Use) != Body.lambdaOf(&Call))
      return true;
    const Stmt *Parent = Body.parentOf(Body.outermostOf(Use));
    if (const auto *Member = dyn_cast_or_null<MemberExpr>(Parent)) {
      const auto *Result = dyn_cast_or_null<Expr>(Body.parentOf(Member));
      return Result && isList(Lib.kindOf(Result->getType())) && storesList(Result);
    }
    if (const auto *Assigned = dyn_cast_or_null<BinaryOperator>(Parent);
        Assigned && Assigned->getOpcode() == BO_Assign)
      return Body.isWithin(Use, Assigned->getRHS());
    if (const std::optional<Invocation> Other = Invocation::of(Parent))
      return !Other->Callee ||
             !(isSystemFunction(*Other->Callee) || Lib.mayTakeArrayInPieces(*Other->Callee));
    return isa_and_nonnull<InitListExpr>(Parent) ||
           (isa_and_nonnull<ExplicitCastExpr>(Parent) && storesList(cast<Expr>(Parent)));
  }

  bool isNeverNull(const Expr *Source) const {
    if (const auto *Sum = dyn_cast<BinaryOperator>(Source); Sum && Sum->isAdditiveOp())
      return isNeverNull(Origins.throughLocals(Sum->getLHS()));
    if (const auto *Choice = dyn_cast<ConditionalOperator>(Source))
      return isNeverNull(Origins.throughLocals(Choice->getTrueExpr())) &&
             isNeverNull(Origins.throughLocals(Choice->getFalseExpr()));
    const auto *Address = dyn_cast<UnaryOperator>(Source);
    const Member Part = Lib.accessOf(Source).What;
    return Source->getType()->isArrayType() || (Address && Address->getOpcode() == UO_AddrOf) ||
           Part == Member::Shape || Part == Member::DeviceShape;
  }

  /// Shape information has a size and a stride for each axis, after the rank.
  decltype(Argument::Table) tableIn(const VarDecl *Shape) const {
    const auto *List = Lib.profile().Shape.StartsWithRank && Shape
                           ? dyn_cast_or_null<InitListExpr>(Shape->getInit())
                           : nullptr;
    const auto *Type = List ? Context.getAsConstantArrayType(Shape->getType()) : nullptr;
    if (!Type || !Lib.isShapeInteger(Type->getElementType()))
      return Argument::NoTable;
    const std::optional<int64_t> Rank =
        List->getNumInits() == 0 ? 0 : constantOf(List->getInit(0), Context);
    if (!Rank)
      return Argument::NoTable;
    return *Rank >= 0 && std::cmp_less(*Rank, (Type->getLimitedSize() + 1) / 2)
               ? Argument::ShapeTable
               : Argument::ShortTable;
  }

  bool listsNoElements(const VarDecl *Shape) const {
    const auto *List =
        Lib.profile().Shape.StartsWithRank && Shape && Shape->getType().isConstant(Context)
            ? dyn_cast_or_null<InitListExpr>(Shape->getInit())
            : nullptr;
    const auto ValueAt = [&](unsigned Index) {
      return Index < List->getNumInits() ? constantOf(List->getInit(Index), Context) : std::nullopt;
    };
    return List && llvm::any_of(llvm::seq<unsigned>(1, ValueAt(0).value_or(0) + 1),
                                [&](unsigned Axis) { return ValueAt(Axis) == 0; });
  }

  Changes changesIn(const Expr &Value) const {
    ChangeFinder Finder(Body, Lib, ChangeFinder::Locals::Count);
    for (const Stmt *Node : Body.nodes().drop_front(Body.rankOf(&Value))) {
      if (!Body.isWithin(Node, &Value))
        break;
      Finder.add(*Node);
    }
    return Finder.withCallees();
  }

  decltype(Argument::Depends) dependenceOf(const Stmt *Node) const {
    auto Most = Argument::OnNothing;
    const auto *Cast = dyn_cast<CastExpr>(Node);
    if (Cast && Cast->getCastKind() == CK_LValueToRValue)
      return Steady.isSettled(variableOf(Cast)) ? Argument::OnNothing : Argument::OnAnything;
    if (const auto *Call = dyn_cast<CallExpr>(Node))
      Most = Lib.accessOf(Call).What != Member::Other ||
                     Lib.shapeFunctionOf(*Call) != ShapeFunction::None
                 ? Argument::OnArrays
                 : Argument::OnAnything;
    else if (isa<CXXConstructExpr>(Node) || cast<Expr>(Node)->isTypeDependent())
      return Argument::OnAnything;
    if (!isa<UnaryExprOrTypeTraitExpr>(Node))
      for (const Stmt *Child : Node->children())
        Most = std::max(Most, Child && isa<Expr>(Child) ? dependenceOf(Child) : Most);
    return Most;
  }

  const Expr &Call;
  const BodyTree &Body;
  const Library &Lib;
  const ASTContext &Context;
  const Locator &Places;
  const Steadiness Steady;
  const Tracer Origins;
};

} // namespace

std::vector<Argument> describeArguments(const Expr &Call, const BodyTree &Body,
                                        const UnseenCode &Unseen, const Library &Lib,
                                        const Locator &Places) {
  const Invocation Invoked = *Invocation::of(&Call);
  const ArgumentReader Reader(Call, Body, Unseen, Lib, Places);
  const ArrayRef<ParmVarDecl *> Params =
      writtenForm(*Invoked.Callee).getMostRecentDecl()->parameters();
  std::vector<Argument> All;
  for (const auto [Index, Value] : llvm::enumerate(Invoked.Arguments))
    All.push_back(
        Reader.read(*Value, Index < Params.size() ? Lib.kindOf(*Params[Index]) : ParamKind::Other));
  // An unresolved call in a template has no default arguments yet.
  for (const ParmVarDecl *Param : Params.drop_front(std::min(Params.size(), All.size())))
    All.push_back(Reader.readDefault(Param->hasUnparsedDefaultArg() ? nullptr : Param->getInit()));
  return All;
}

} // namespace ndmigrate
