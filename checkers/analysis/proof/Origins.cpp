#include "checkers/analysis/proof/Origins.h"

#include "checkers/analysis/ast/Captures.h"
#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/ast/Variants.h"
#include "checkers/analysis/flow/Clues.h"
#include "checkers/analysis/proof/Sinks.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isWideInteger(QualType Type, const ASTContext &Context) {
  return Type->isIntegerType() && !Type->isDependentType() && Context.getTypeSize(Type) >= 64;
}

/// What "*" or "->" is applied to, be it a pointer or an object that acts as one.
const Expr *operandOfIndirection(const Expr *Object) {
  Object = Object->IgnoreImplicit()->IgnoreParens();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Object); Unary && Unary->getOpcode() == UO_Deref)
    return Unary->getSubExpr();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Object);
  return Operator && Operator->getNumArgs() == 1 &&
                 (Operator->getOperator() == OO_Star || Operator->getOperator() == OO_Arrow)
             ? Operator->getArg(0)
             : nullptr;
}

NamedArray::Access accessThrough(QualType Holder) {
  if (Holder->isPointerType())
    return NamedArray::Pointer;
  const CXXRecordDecl *Class = Holder->getAsCXXRecordDecl();
  const bool HasGet = Class && Class->isInStdNamespace() &&
                      llvm::is_contained({"shared_ptr", "unique_ptr"}, Class->getName());
  return HasGet ? NamedArray::SmartPointer : NamedArray::Dereferenced;
}

/// Whether the address of such an object is a handle: a subclass may hide its base, or its address.
bool givesHandle(const CXXRecordDecl *Class, const Library &Lib) {
  if (!Class || !Class->hasDefinition() || Lib.classOf(Class) == LibraryClass::Array)
    return true;
  return Class->lookup(Lib.context().DeclarationNames.getCXXOperatorName(OO_Amp)).empty() &&
         llvm::all_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return Base.getAccessSpecifier() == AS_public &&
                  givesHandle(Base.getType()->getAsCXXRecordDecl(), Lib);
         });
}

const Stmt *regionOf(const Stmt *Node, const BodyTree &Body) {
  while (Node && !isa<LambdaExpr, OMPExecutableDirective>(Node))
    Node = Body.parentOf(Node);
  return Node;
}

} // namespace

const Expr *uncast(const Expr *Value, const ASTContext &Context) {
  for (Value = bare(Value); const auto *Cast = dyn_cast<ExplicitCastExpr>(Value);) {
    const QualType From = Cast->getSubExpr()->getType(), To = Cast->getType();
    const bool Keeps = isNullLiteral(Cast) || (To->isPointerType() && !From->isIntegerType()) ||
                       (From->isIntegerType() && isWideInteger(To, Context));
    if (!Keeps)
      break;
    Value = bare(Cast->getSubExpr());
  }
  return Value;
}

const VarDecl *addressedVariable(const Expr *Value) {
  const auto *Address = dyn_cast<UnaryOperator>(Value);
  return Address && Address->getOpcode() == UO_AddrOf ? variableOf(Address->getSubExpr()) : nullptr;
}

Origin Tracer::trace(const Expr *Value) const {
  Value = uncast(Value, Lib.context());
  if (isNullLiteral(Value))
    return {Origin::Null};
  if (const VarDecl *Variable = variableOf(Value))
    return traceVariable(*Variable);
  if (const auto Guard = NullGuard::of(Value))
    return traceGuard(*Guard);
  if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
    return Binary->getOpcode() == BO_Add ? traceSum(*Binary) : traceScaling(*Binary);
  if (addressedVariable(Value))
    return traceInteropBuffer(Value);
  Origin From = traceAccessor(Lib.accessOf(Value));
  From.IsAsItIs = From.What == Origin::DeviceData && isa<CallExpr>(Value) &&
                  !isa<CXXMemberCallExpr>(Value) && !Value->isTypeDependent();
  return From;
}

/// Of a local that keeps its first value, in every configuration.
const Expr *Tracer::initialiserOf(const VarDecl *Local) const {
  if (!Local || isa<ParmVarDecl>(Local) || !Local->getInit() || !Unseen.isFixed(Local) ||
      !Local->getType()->isScalarType() || !Body.parentOf(Local->getInit()))
    return nullptr;
  const bool NamesItself = llvm::any_of(
      Body.usesOf(Local), [&](const Stmt *Use) { return Body.isWithin(Use, Local->getInit()); });
  // Another configuration may have another declaration, or give this one another value.
  const Range Text{Places.offsetOf(Local->getBeginLoc()), Places.offsetOf(Local->getEndLoc())};
  return NamesItself || Unseen.mentions(*Local) || Unseen.hasBranchIn(Text) ? nullptr
                                                                            : Local->getInit();
}

const Expr *Tracer::throughLocals(const Expr *Value) const {
  Value = uncast(Value, Lib.context());
  const Expr *Given = initialiserOf(variableOf(Value));
  return Given && Value->getType()->isPointerType() ? throughLocals(Given) : Value;
}

int Tracer::ownParameter(const VarDecl *Variable) const {
  const auto *Param = dyn_cast_or_null<ParmVarDecl>(Variable);
  if (!Param || Param->getDeclContext() != Body.function() || Unseen.mentions(*Param) ||
      isInDeferredTask(&Call, Body) ||
      llvm::any_of(Body.usesOf(Param), [&](const Expr *Use) { return Body.mayModify(Use); }))
    return NoParam;
  // A lambda that copies its captures may run when the handle is gone.
  for (const Stmt *Node = Body.lambdaOf(&Call); Node; Node = Body.lambdaOf(Body.parentOf(Node)))
    if (cast<LambdaExpr>(Node)->getCaptureDefault() != LCD_ByRef ||
        !cast<LambdaExpr>(Node)->explicit_captures().empty())
      return NoParam;
  return static_cast<int>(Param->getFunctionScopeIndex());
}

Origin Tracer::ofParameter(Origin::Part What, int Param) const {
  if (!IsDisturbed)
    IsDisturbed = mayChangeArrays(Steady.changesSince(nullptr));
  return {What, {.How = NamedArray::Parameter, .Param = Param, .IsShared = *IsDisturbed}};
}

Origin Tracer::traceVariable(const VarDecl &Variable) const {
  // It may be narrower in another configuration.
  if (Variable.getType()->isIntegerType() && Variable.getTypeSourceInfo() &&
      Lib.variants().mayDiffer(Variable.getTypeSourceInfo()->getTypeLoc()))
    return {};
  if (const int Param = ownParameter(&Variable); Param != NoParam)
    return ofParameter(Origin::Param, Param);
  const Expr *Given = initialiserOf(&Variable);
  if (!Given || !isPure(Given, Lib))
    return {};
  const Origin From = trace(Given);
  const QualType Type = Variable.getType();
  return Type->isPointerType() || isWideInteger(Type, Lib.context()) || From.What == Origin::Null
             ? From
             : Origin();
}

const Expr *Tracer::ownerOf(const Expr *Storage) const {
  const VarDecl *Local = variableOf(bare(Storage));
  return Local && Unseen.mentions(*Local) ? nullptr : ownerOfStorage(Storage, Body, Lib);
}

Origin Tracer::traceGuard(const NullGuard &Guard) const {
  Origin From = trace(Guard.Value);
  if (From.What == Origin::Unknown || From.What == Origin::Null)
    return From;
  if (From.Array.How == NamedArray::Parameter)
    return ownParameter(variableOf(Guard.Subject)) == From.Array.Param ? From : Origin();
  const Expr *Owner = ownerOf(Guard.Subject);
  if (Arrays.identify(Owner ? Owner : Guard.Subject) != From.Array.Id)
    return {};
  if (Owner && From.What != Origin::Base && From.What != Origin::Data &&
      From.What != Origin::DeviceBase && From.What != Origin::DeviceData)
    return {};
  (Owner ? From.StorageMayBeNull : From.ArrayMayBeNull) = true;
  return From;
}

Origin Tracer::traceScaling(const BinaryOperator &Binary) const {
  const bool Divides = Binary.getOpcode() == BO_Div && Lib.profile().Array.OffsetIsInBytes;
  if (!Divides && Binary.getOpcode() != BO_Mul)
    return {};
  const Expr *Count = Binary.getLHS(), *Factor = Binary.getRHS();
  if (!Divides && Lib.isElementSize(Count))
    std::swap(Count, Factor);
  Origin From = trace(Count);
  if (From.What != (Divides ? Origin::ByteOffset : Origin::ElementOffset))
    return {};
  From.What = Divides ? Origin::ElementOffset : Origin::ByteOffset;
  if (const std::optional<OffsetStep> Size = sizeIn(Factor, Lib.context())) {
    From.ScaledBy = Size->Bytes;
    return Size->Bytes == 0 ? Origin() : From;
  }
  Factor = uncast(Factor, Lib.context());
  if (const Expr *Given = initialiserOf(variableOf(Factor)))
    Factor = uncast(Given, Lib.context());
  const MemberAccess Access = Lib.accessOf(Factor);
  const auto *Asked = dyn_cast<CallExpr>(Factor);
  const bool AsksShape = Asked && Asked->getNumArgs() == 1 &&
                         Lib.shapeFunctionOf(*Asked) == ShapeFunction::ElementSize;
  const Origin Measured = Access.What == Member::ElementSize && Access.Object
                              ? partOf(Access.Object, Origin::Shape)
                          : AsksShape ? trace(Asked->getArg(0))
                                      : Origin();
  return Measured.What == Origin::Shape && Measured.Array.Id == From.Array.Id ? From : Origin();
}

Origin Tracer::traceSum(const BinaryOperator &Sum) const {
  const QualType Type = Sum.getLHS()->getType();
  const auto Step =
      Type->isPointerType() ? stepOf(Type->getPointeeType(), Lib.context()) : std::nullopt;
  if (!Step)
    return {};
  const OffsetUnit Unit = *unitAddedTo(Type, 0);
  Origin Pointer = trace(Sum.getLHS());
  const Origin Amount = trace(Sum.getRHS());
  Pointer.SummedAs = Unit == OffsetUnit::Elements ? Step->Bytes : 0;
  if (Pointer.Array.How == NamedArray::Parameter && Amount.What == Origin::Param &&
      !Pointer.Added && isWideInteger(Sum.getRHS()->IgnoreImpCasts()->getType(), Lib.context())) {
    Pointer.Added = {.Param = Amount.Array.Param, .Unit = Unit, .Step = *Step};
    return Pointer;
  }
  const auto Wanted = Unit == OffsetUnit::Bytes ? Origin::ByteOffset : Origin::ElementOffset;
  if (Pointer.What != Origin::Base || Amount.What != Wanted || Amount.Array.Id != Pointer.Array.Id)
    return {};
  Pointer.What = Origin::Data;
  Pointer.ScaledBy = Amount.ScaledBy;
  return Pointer;
}

const CXXConstructExpr *Tracer::constructionOf(const Expr *Value, Origin &Into) const {
  const VarDecl *Buffer = addressedVariable(uncast(Value, Lib.context()));
  const bool IsLocalObject = Buffer && Buffer->getInit() && Buffer->hasLocalStorage() &&
                             !isa<ParmVarDecl>(Buffer) && !Buffer->getType()->isReferenceType();
  if (!IsLocalObject || Unseen.mentions(*Buffer) ||
      Lib.classOf(Buffer->getType()) != LibraryClass::Interop)
    return nullptr;
  const auto LeavesItAsMade = [&](const Expr *Use) {
    return !Steady.mayRunBetween(Use, Buffer->getInit()) || keepsBuffer(Use, Into);
  };
  if (!llvm::all_of(Body.usesOf(Buffer), LeavesItAsMade))
    return nullptr;
  return dyn_cast<CXXConstructExpr>(bare(Buffer->getInit()));
}

Origin Tracer::traceInteropBuffer(const Expr *Value) const {
  Origin Loans;
  const CXXConstructExpr *Made = constructionOf(Value, Loans);
  if (!Made || Made->getNumArgs() == 0)
    return {};
  Origin From;
  if (Made->getNumArgs() == 1) {
    if (const Expr *Owner = ownerOf(Made->getArg(0)))
      From = partOf(Owner, Origin::WholeBuffer);
  } else if (const auto *Product = dyn_cast<BinaryOperator>(
                 uncast(Made->getArg(Made->getNumArgs() - 1), Lib.context()));
             Product && Product->getOpcode() == BO_Mul) {
    From = traceInteropBuffer(Made->getArg(0));
    const auto Size = sizeIn(Product->getRHS(), Lib.context());
    const MemberAccess Factor = Lib.accessOf(uncast(Product->getRHS(), Lib.context()));
    const bool IsOwnSize =
        Factor.What == Member::ElementSize && Arrays.identify(Factor.Object) == From.Array.Id;
    if (From.What != Origin::WholeBuffer || !(IsOwnSize || (Size && Size->Bytes > 0)))
      return {};
    From.What = Origin::BufferView;
    From.ScaledBy = Size ? Size->Bytes : 0;
  }
  From.Borrowers.merge(Loans.Borrowers);
  return From;
}

/// Whether this use of an interop buffer leaves its storage and its offset as they are.
bool Tracer::keepsBuffer(const Expr *Use, Origin &Into) const {
  const Expr *Outer = Body.outermostOf(Use);
  const Stmt *Parent = Body.parentOf(Outer);
  if (Outer->getType().isConstQualified())
    return true;
  if (isa_and_nonnull<MemberExpr>(Parent))
    return Lib.accessOf(dyn_cast_or_null<Expr>(Body.parentOf(Parent))).What != Member::Other;
  if (!isa_and_nonnull<UnaryOperator>(Parent))
    return false;
  const Expr *Address = Body.outermostOf(cast<Expr>(Parent));
  const auto Passed = Invocation::of(Body.parentOf(Address));
  const auto *Param =
      Passed ? dyn_cast_or_null<ParmVarDecl>(Passed->parameterFor(Address)) : nullptr;
  if (Address->getType()->getPointeeType().isConstQualified() ||
      (Param && isa<CXXConstructorDecl>(Passed->Callee) &&
       Lib.belongsToLibrary(*Passed->Callee->getDeclContext())))
    return true;
  if (Param && Body.parentOf(Address) != &Call)
    Into.Borrowers.insert({idOf(*Passed->Callee), Param->getFunctionScopeIndex()});
  return Param != nullptr;
}

Origin Tracer::traceAccessor(const MemberAccess &Access) const {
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
    const Expr *Owner = ownerOf(Access.Object);
    return Owner ? partOf(Owner, OnDevice ? Origin::DeviceBase : Origin::Base) : Origin();
  }
  const int Param = ownParameter(variableOf(Access.Object));
  return Param == NoParam ? Origin()
                          : ofParameter(OnDevice ? Origin::DeviceData : Origin::Data, Param);
}

/// Whether a name written earlier means the same variable at the call.
bool Tracer::isVisibleAtCall(const Expr *Object) const {
  const VarDecl *Named = variableOf(bare(Object));
  if (!Named || regionOf(&Call, Body) != regionOf(Object, Body))
    return false;
  for (const Stmt *Node : Body.nodes())
    if (const auto *Statement = dyn_cast<DeclStmt>(Node);
        Statement && Body.isWithin(&Call, Body.parentOf(Statement)))
      for (const Decl *Declared : Statement->decls())
        if (const auto *Other = dyn_cast<NamedDecl>(Declared);
            Other && Other != Named && Other->getDeclName() == Named->getDeclName())
          return false;
  return true;
}

Origin Tracer::partOf(const Expr *Object, Origin::Part What) const {
  const Expr *Holder = operandOfIndirection(Object);
  const Expr *Written = bare(Holder ? Holder : Object);
  auto Which = Steadiness::Part::Pointer;
  if (What == Origin::Shape || What == Origin::DeviceShape)
    Which = Steadiness::Part::Shape;
  else if (What == Origin::ElementOffset || What == Origin::ByteOffset ||
           What == Origin::WholeBuffer)
    Which = Steadiness::Part::Offset;
  if ((!Body.isWithin(Object, &Call) && !isVisibleAtCall(Written)) || !Steady.keeps(Written, Which))
    return {};
  NamedArray Array{.Id = Arrays.identify(Written)};
  const QualType Type = Object->IgnoreImpCasts()->getType();
  const QualType Class = Type->isPointerType() ? Type->getPointeeType() : Type;
  // Another configuration may instantiate the user's template with a look-alike.
  const auto *Given = Class->getAs<SubstTemplateTypeParmType>();
  if (!givesHandle(Class->getAsCXXRecordDecl(), Lib) ||
      (Given && !Places.sources().isInSystemHeader(Given->getAssociatedDecl()->getLocation())))
    return {};
  Array.IsConst = Class.isConstQualified();
  Array.HasNoOffset = Steady.hasNoOffset(Written);
  Array.IsShared = !Steady.isPrivate(Written);
  Array.NeedsParens = !isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr>(Written);
  if (isa<CXXThisExpr>(Written))
    Array.How = NamedArray::This;
  else if (Holder || Written->getType()->isPointerType())
    Array.How = accessThrough(Written->getType());
  const std::optional<Range> Text = Places.rangeOf(Written->getSourceRange());
  if (Array.Id.empty() || (Array.How != NamedArray::This && !Text) ||
      (Array.How == NamedArray::Object && !Written->isLValue()))
    return {};
  Array.Text = Text.value_or(Range());
  return {What, Array};
}

} // namespace ndmigrate
