#include "checkers/analysis/Origins.h"

#include "checkers/analysis/Arrays.h"
#include "checkers/analysis/Clues.h"
#include "checkers/analysis/Effects.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Value without the casts that keep an address or a number as it is.
const Expr *uncast(const Expr *Value, const ASTContext &Context) {
  for (Value = bare(Value); const auto *Cast = dyn_cast<ExplicitCastExpr>(Value);) {
    const QualType From = Cast->getSubExpr()->getType(), To = Cast->getType();
    const bool Narrows = !To->isPointerType() && !isNullLiteral(Cast) &&
                         (!To->isIntegerType() || !From->isIntegerType() ||
                          Context.getTypeSize(To) < Context.getTypeSize(Context.getSizeType()));
    if (Narrows)
      break;
    Value = bare(Cast->getSubExpr());
  }
  return Value;
}

const VarDecl *addressedVariable(const Expr *Value) {
  const auto *Address = dyn_cast<UnaryOperator>(Value);
  return Address && Address->getOpcode() == UO_AddrOf ? variableOf(Address->getSubExpr()) : nullptr;
}

class Tracer {
public:
  Tracer(const Expr &Call, const BodyTree &Body, const Vocabulary &Words, const Locator &Places)
      : Call(Call), Body(Body), Words(Words), Places(Places), Arrays(Body, Words) {}

  Origin trace(const Expr *Value) const {
    Value = uncast(Value, Words.context());
    if (isNullLiteral(Value))
      return {Origin::Null};
    if (const VarDecl *Variable = variableOf(Value))
      return traceVariable(*Variable);
    if (const auto Guard = NullGuard::of(Value))
      return traceGuard(*Guard);
    if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
      return traceArithmetic(*Binary);
    if (const VarDecl *Buffer = addressedVariable(Value))
      return traceInteropBuffer(*Buffer);
    return traceAccessor(Words.accessOf(Value));
  }

  /// The value that a fixed local was given, or Value itself.
  const Expr *throughLocals(const Expr *Value) const {
    Value = uncast(Value, Words.context());
    const VarDecl *Local = variableOf(Value);
    return Local && !isa<ParmVarDecl>(Local) && Local->getType()->isPointerType() &&
                   Local->getInit() && Body.isFixed(Local) &&
                   !Body.isWithin(Value, Local->getInit())
               ? throughLocals(Local->getInit())
               : Value;
  }

private:
  int ownParameter(const VarDecl *Variable) const {
    const auto *Param = dyn_cast_or_null<ParmVarDecl>(Variable);
    // A lambda that copies its captures may run when the handle is gone.
    const auto *Lambda = cast_or_null<LambdaExpr>(Body.lambdaOf(&Call));
    return Param && Param->getDeclContext() == Body.function() && Body.isFixed(Param) &&
                   (!Lambda || Lambda->getCaptureDefault() == LCD_ByRef)
               ? static_cast<int>(Param->getFunctionScopeIndex())
               : NoParam;
  }

  static Origin ofParameter(Origin::Part What, int Param) {
    return {What, {.How = NamedArray::Parameter, .Param = Param}};
  }

  Origin traceVariable(const VarDecl &Variable) const {
    if (const int Param = ownParameter(&Variable); Param != NoParam)
      return ofParameter(Origin::Param, Param);
    const QualType Type = Variable.getType();
    if (isa<ParmVarDecl>(Variable) || !Variable.getInit() || !Body.isFixed(&Variable) ||
        !Type->isScalarType() || llvm::any_of(Body.usesOf(&Variable), [&](const Stmt *Use) {
          return Body.isWithin(Use, Variable.getInit());
        }))
      return {};
    const Origin From = trace(Variable.getInit());
    const bool Narrows = !Type->isPointerType() && Words.context().getTypeSize(Type) < 64;
    return Narrows && From.What != Origin::Null ? Origin() : From;
  }

  Origin traceGuard(const NullGuard &Guard) const {
    Origin From = trace(Guard.Value);
    if (From.What == Origin::Unknown || From.What == Origin::Null)
      return From;
    if (From.Array.How == NamedArray::Parameter)
      return ownParameter(variableOf(Guard.Subject)) == From.Array.Param ? From : Origin();
    const Expr *Owner = ownerOfStorage(Guard.Subject, Body, Words);
    if (Arrays.identify(Owner ? Owner : Guard.Subject) != From.Array.Id)
      return {};
    if (Owner && From.What != Origin::Base && From.What != Origin::Data &&
        From.What != Origin::DeviceBase && From.What != Origin::DeviceData)
      return {};
    (Owner ? From.StorageMayBeNull : From.ArrayMayBeNull) = true;
    return From;
  }

  Origin traceArithmetic(const BinaryOperator &Binary) const {
    const Expr *Left = Binary.getLHS(), *Right = Binary.getRHS();
    if (Binary.getOpcode() == BO_Mul) {
      if (Words.isElementSize(Left))
        std::swap(Left, Right);
      Origin From = trace(Left);
      if (From.What != Origin::ElementOffset || !Words.isElementSize(Right))
        return {};
      From.What = Origin::ByteOffset;
      return From;
    }
    if (Binary.getOpcode() == BO_Div && Words.profile().Array.OffsetIsInBytes) {
      Origin From = trace(Left);
      if (From.What != Origin::ByteOffset || !Words.isElementSize(Right))
        return {};
      From.What = Origin::ElementOffset;
      return From;
    }
    if (Binary.getOpcode() != BO_Add || !Left->getType()->isPointerType())
      return {};
    return withOffset(trace(Left), trace(Right), *unitAddedTo(Left->getType(), 0));
  }

  static Origin withOffset(Origin Pointer, const Origin &Amount, OffsetUnit Unit) {
    if (Pointer.Array.How == NamedArray::Parameter && Amount.What == Origin::Param &&
        !Pointer.Added) {
      Pointer.Added = {Amount.Array.Param, Unit};
      return Pointer;
    }
    const auto Wanted = Unit == OffsetUnit::Bytes ? Origin::ByteOffset : Origin::ElementOffset;
    if (Pointer.What != Origin::Base || Amount.What != Wanted ||
        Amount.Array.Id != Pointer.Array.Id)
      return {};
    Pointer.What = Origin::Data;
    return Pointer;
  }

  Origin traceInteropBuffer(const VarDecl &Buffer) const {
    const auto *Made = Buffer.getInit() && Buffer.hasLocalStorage() && !isa<ParmVarDecl>(Buffer)
                           ? dyn_cast<CXXConstructExpr>(bare(Buffer.getInit()))
                           : nullptr;
    if (!Made || Made->getNumArgs() != 1 ||
        Words.classOf(Buffer.getType()) != LibraryClass::Interop ||
        !llvm::all_of(Body.usesOf(&Buffer), [&](const Expr *Use) { return keepsBuffer(Use); }))
      return {};
    const Expr *Owner = ownerOfStorage(Made->getArg(0), Body, Words);
    return Owner ? partOf(Owner, Origin::WholeBuffer) : Origin();
  }

  /// Whether this use of an interop buffer leaves its storage and its offset as they are.
  bool keepsBuffer(const Expr *Use) const {
    const Expr *Outer = Body.outermostOf(Use);
    const Stmt *Parent = Body.parentOf(Outer);
    if (Outer->getType().isConstQualified())
      return true;
    if (isa_and_nonnull<MemberExpr>(Parent))
      return Words.accessOf(dyn_cast_or_null<Expr>(Body.parentOf(Parent))).What != Member::Other;
    if (!isa_and_nonnull<UnaryOperator>(Parent))
      return false;
    const Expr *Address = Body.outermostOf(cast<Expr>(Parent));
    const auto Passed = Invocation::of(Body.parentOf(Address));
    return Address->getType()->getPointeeType().isConstQualified() ||
           (Passed && Passed->Callee &&
            (Words.mayTakeArrayInPieces(*Passed->Callee) ||
             (isa<CXXConstructorDecl>(Passed->Callee) &&
              Words.classOf(cast<CXXMethodDecl>(Passed->Callee)->getParent()) ==
                  LibraryClass::Interop)));
  }

  Origin traceAccessor(const MemberAccess &Access) const {
    const bool OnDevice = Access.What == Member::DeviceData;
    if (Access.Class == LibraryClass::Array) {
      static const std::map<Member, Origin::Part> Parts = {
          {Member::Base, Origin::Base},
          {Member::ByteOffset, Origin::ByteOffset},
          {Member::Data, Origin::Data},
          {Member::DeviceData, Origin::DeviceData},
          {Member::Shape, Origin::Shape},
          {Member::DeviceShape, Origin::DeviceShape},
          {Member::ElementOffset, Origin::ElementOffset}};
      const auto Part = Parts.find(Access.What);
      return Part != Parts.end() && Access.Object ? partOf(Access.Object, Part->second) : Origin();
    }
    if (!Access.Object || (Access.What != Member::Data && !OnDevice))
      return {};
    if (Access.Class == LibraryClass::Storage) {
      const Expr *Owner = ownerOfStorage(Access.Object, Body, Words);
      return Owner ? partOf(Owner, OnDevice ? Origin::DeviceBase : Origin::Base) : Origin();
    }
    const int Param = ownParameter(variableOf(Access.Object));
    return Param == NoParam ? Origin()
                            : ofParameter(OnDevice ? Origin::DeviceData : Origin::Data, Param);
  }

  /// Whether a name written earlier means the same variable at the call.
  bool isVisibleAtCall(const Expr *Object) const {
    const VarDecl *Named = variableOf(bare(Object));
    return Named && !isShadowed(*Named) && Body.lambdaOf(&Call) == Body.lambdaOf(Object);
  }

  bool isShadowed(const VarDecl &Named) const {
    for (const Stmt *Node : Body.nodes())
      if (const auto *Statement = dyn_cast<DeclStmt>(Node);
          Statement && Body.isWithin(&Call, Body.parentOf(Statement)))
        for (const Decl *Declared : Statement->decls())
          if (const auto *Other = dyn_cast<VarDecl>(Declared);
              Other && Other != &Named && Other->getDeclName() == Named.getDeclName())
            return true;
    return false;
  }

  Origin partOf(const Expr *Object, Origin::Part What) const {
    const auto Kind = What == Origin::Shape || What == Origin::DeviceShape
                          ? ArraysInBody::Change::OfAnything
                          : ArraysInBody::Change::OfStorage;
    if (!Body.isWithin(Object, &Call) &&
        (!isVisibleAtCall(Object) || Arrays.mayChange(Object, &Call, Kind)))
      return {};
    const Expr *Written = bare(Object);
    NamedArray Array{.Id = Arrays.identify(Object)};
    const QualType Type = Object->IgnoreImpCasts()->getType();
    Array.IsConst = (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
    Array.HasNoOffset = Arrays.hasNoOffset(Object, &Call);
    const VarDecl *Variable = variableOf(Arrays.resolve(Object));
    Array.IsShared =
        Variable ? !Variable->hasLocalStorage() : isa<MemberExpr, CXXThisExpr>(Written);
    Array.NeedsParens = !isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr>(Written);
    if (isa<CXXThisExpr>(Written))
      Array.How = NamedArray::This;
    else if (Written->getType()->isPointerType())
      Array.How = NamedArray::Pointer;
    else if (Type->isPointerType())
      Array.How = NamedArray::SmartPointer;
    const std::optional<Range> Text = Places.rangeOf(Written->getSourceRange());
    if (Array.Id.empty() || (Array.How != NamedArray::This && !Text) ||
        (Array.How == NamedArray::Object && !Written->isLValue()))
      return {};
    Array.Text = Text.value_or(Range());
    return {What, Array};
  }

  const Expr &Call;
  const BodyTree &Body;
  const Vocabulary &Words;
  const Locator &Places;
  ArraysInBody Arrays;
};

/// Shape information starts with the rank, and then the size of each axis.
bool listsElements(const VarDecl &Shape, const ASTContext &Context) {
  const auto *List = dyn_cast_or_null<InitListExpr>(Shape.getInit());
  const auto ValueAt = [&](unsigned Index) -> int64_t {
    const Expr *Item = Index < List->getNumInits() ? List->getInit(Index) : nullptr;
    const auto Value =
        Item && !Item->isValueDependent() ? Item->getIntegerConstantExpr(Context) : std::nullopt;
    return Value ? Value->getExtValue() : 0;
  };
  return List && ValueAt(0) > 0 &&
         llvm::all_of(llvm::seq<unsigned>(1, ValueAt(0) + 1),
                      [&](unsigned Axis) { return ValueAt(Axis) > 0; });
}

void addLiterals(const Stmt *Node, std::vector<bool> &ArePositive) {
  if (const auto *Number = dyn_cast_or_null<IntegerLiteral>(Node))
    ArePositive.push_back(!Number->getValue().isZero());
  else if (Node)
    for (const Stmt *Child : Node->children())
      addLiterals(Child, ArePositive);
}

/// An empty array is made with a zero, or with no size at all.
bool looksEmpty(const VarDecl *Array) {
  if (!Array || !Array->getInit())
    return false;
  std::vector<bool> ArePositive;
  addLiterals(Array->getInit(), ArePositive);
  return ArePositive.empty() || llvm::is_contained(ArePositive, false);
}

} // namespace

Argument describeArgument(const Expr &Value, const Expr &Call, const BodyTree &Body,
                          const Vocabulary &Words, const Locator &Places) {
  const ASTContext &Context = Words.context();
  const Tracer Origins(Call, Body, Words, Places);
  Argument Result{.IsPure = isPure(&Value, Words)};
  const Expr *Written = Value.IgnoreImplicit();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Value)) {
    Written = Default->getExpr()->IgnoreImplicit();
    llvm::raw_string_ostream Out(Result.DefaultText);
    Written->printPretty(Out, nullptr, Context.getPrintingPolicy());
    Result.From.What = isNullLiteral(Written) ? Origin::Null : Origin::Unknown;
  } else {
    Result.Text = Places.rangeOf(Value.getSourceRange());
    Result.From = Result.IsPure ? Origins.trace(&Value) : Origin();
  }
  const Expr *Source = Origins.throughLocals(Written);
  Result.IsNeverNull = Source->getType()->isArrayType() || addressedVariable(Source) ||
                       Words.accessOf(Source).What == Member::Shape;
  if (const VarDecl *Table = variableOf(Source))
    Result.IsShapeWithElements = listsElements(*Table, Context);
  else if (const MemberAccess Access = Words.accessOf(Source); Access.What == Member::Shape)
    Result.IsShapeWithElements = !looksEmpty(variableOf(Access.Object));
  return Result;
}

} // namespace ndmigrate
