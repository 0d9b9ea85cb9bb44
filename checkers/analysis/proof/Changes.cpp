#include "checkers/analysis/proof/Changes.h"

#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Groups.h"
#include "checkers/analysis/flow/Clues.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// How far a search goes into types and locals; either can be circular.
constexpr unsigned MostSteps = 8;

bool isSystemClass(const CXXRecordDecl &Class) {
  return Class.getASTContext().getSourceManager().isInSystemHeader(Class.getLocation());
}

/// Its elements are its own, as those of a built-in array are.
bool isContainerOfNumbers(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->isInStdNamespace() &&
         llvm::is_contained({"vector", "array", "deque", "basic_string"}, Class->getName()) &&
         typeArgumentsOf(*Class).front()->isArithmeticType();
}

/// A system class may hold the user's, or a callable.
bool mayRunUserCode(QualType Type, const Library &Lib, unsigned Depth = 0) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || Lib.classOf(Class) != LibraryClass::None)
    return Type->isFunctionType() || Type->isFunctionPointerType();
  return !isSystemClass(*Class) || Depth > MostSteps ||
         llvm::any_of(typeArgumentsOf(*Class),
                      [&](QualType Held) { return mayRunUserCode(Held, Lib, Depth + 1); });
}

/// After it, whatever another thread has written counts.
bool waitsForOtherThreads(const FunctionDecl &Callee) {
  constexpr StringRef Marks[] = {"atomic",  "mutex",     "lock",    "condition_variable",
                                 "future",  "thread",    "sem",     "latch",
                                 "barrier", "call_once", "__sync_", "Synchronize"};
  if (!isSystemFunction(Callee))
    return false;
  const std::string Name = qualifiedName(Callee);
  return !StringRef(Name).contains("clock") && !StringRef(Name).starts_with("omp_get_") &&
         llvm::any_of(Marks, [&](StringRef Mark) { return StringRef(Name).contains(Mark); });
}

const Expr *objectOf(const Stmt &Call) {
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call))
    return Member->getImplicitObjectArgument();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  if (Operator && isa_and_nonnull<CXXMethodDecl>(likelyCallee(*Operator)))
    return Operator->getArg(0);
  const auto *Open = dyn_cast<CallExpr>(&Call);
  const auto *Unresolved = Open ? dyn_cast<UnresolvedMemberExpr>(Open->getCallee()) : nullptr;
  return Unresolved && !Unresolved->isImplicitAccess() ? Unresolved->getBase() : nullptr;
}

/// A standard stream, or an object made here. Any other may have the user's overrides.
bool isPlainStream(const Expr *Value) {
  Value = Value->IgnoreParenImpCasts();
  if (const auto *Chained = dyn_cast<CXXOperatorCallExpr>(Value))
    return isPlainStream(Chained->getArg(0));
  if (const VarDecl *Named = variableOf(Value))
    return Named->isInStdNamespace() ||
           (Named->hasLocalStorage() && Named->getType()->isRecordType());
  return Value->isPRValue() && Value->getType()->isRecordType();
}

/// Its body is a part of the tree already.
bool isOwnLambda(QualType Type, const BodyTree &Body) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->isLambda() && llvm::any_of(Body.nodes(), [&](const Stmt *Node) {
           return isa<LambdaExpr>(Node) && cast<LambdaExpr>(Node)->getLambdaClass() == Class;
         });
}

} // namespace

CalleeName Target::name() const {
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  const bool HasNameOfClass = isa<CXXConstructorDecl, CXXDestructorDecl>(Function);
  return {idOf(*Function),
          HasNameOfClass ? Method->getParent()->getNameAsString() : Function->getNameAsString(),
          IsVirtual};
}

std::vector<Target> targetsOf(const Stmt &Call) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Call))
    return {{Construct->getConstructor(), false}};
  const auto &Spelled = cast<CallExpr>(Call);
  const auto TargetOf = [](const FunctionDecl *Function) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    return Target{Function, Method && Method->isVirtual()};
  };
  if (const FunctionDecl *Direct = Spelled.getDirectCallee())
    return {TargetOf(Direct)};
  std::vector<Target> Choices;
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Spelled.getCallee()->IgnoreParenImpCasts()))
    for (const NamedDecl *Choice : Overloads->decls())
      if (const FunctionDecl *Function = Choice->getUnderlyingDecl()->getAsFunction();
          Function && Function->getMinRequiredArguments() <= Spelled.getNumArgs() &&
          (Spelled.getNumArgs() <= Function->getNumParams() || Function->isVariadic()))
        Choices.push_back(TargetOf(Function));
  return Choices;
}

std::vector<QualType> typesIn(ArrayRef<TemplateArgument> Arguments) {
  std::vector<QualType> Types;
  for (const TemplateArgument &Argument : Arguments)
    if (Argument.getKind() == TemplateArgument::Pack)
      llvm::append_range(Types, typesIn(Argument.pack_elements()));
    else if (Argument.getKind() == TemplateArgument::Type)
      Types.push_back(Argument.getAsType());
  return Types;
}

std::vector<QualType> typeArgumentsOf(const CXXRecordDecl &Class) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  return Instance ? typesIn(Instance->getTemplateArgs().asArray()) : std::vector<QualType>();
}

bool isSystemFunction(const FunctionDecl &Function) {
  return Function.getBuiltinID() != 0 ||
         Function.getASTContext().getSourceManager().isInSystemHeader(
             Function.getCanonicalDecl()->getLocation());
}

const FunctionDecl *definitionBeside(const FunctionDecl &Callee, const FunctionDecl &Caller) {
  const FunctionDecl *Definition = nullptr;
  const auto FileOf = [](const FunctionDecl &Function) {
    return Locator(Function.getASTContext(), Function.getLocation()).file();
  };
  return writtenForm(Callee).getBody(Definition) && FileOf(*Definition) == FileOf(Caller)
             ? Definition
             : nullptr;
}

/// No shape lies among an array's elements. Any other untyped pointer may lead to one.
bool ChangeFinder::holdsElements(const ParmVarDecl &Param) const {
  const ParamKind Kind = Lib.kindOf(Param);
  if (Param.getDeclContext() != Body.function() || (!isData(Kind) && Kind != ParamKind::List) ||
      !Lib.mayTakeArrayInPieces(*Body.function()))
    return false;
  const QualType Element = Param.getType()->getPointeeType();
  if (Element->isDependentType())
    return true;
  if (!Groups)
    Groups = findGroups(describe(*Body.function(), Lib), Lib.profile().Names);
  return llvm::any_of(*Groups, [&](const Group &Array) {
    return llvm::is_contained({Array.Data, Array.DeviceData},
                              static_cast<int>(Param.getFunctionScopeIndex()));
  });
}

/// Whose memory Place is, or points to if it is a pointer's value.
ChangeFinder::Root ChangeFinder::rootOf(const Expr *Place, unsigned Depth) const {
  Place = Place->IgnoreParens();
  const auto *Cast = dyn_cast<CastExpr>(Place);
  const VarDecl *Variable = variableOf(Place);
  const bool IsPointerValue = Cast && Cast->getCastKind() == CK_LValueToRValue;
  if (const auto *Item = dyn_cast<ArraySubscriptExpr>(Place->IgnoreParenImpCasts());
      Item && IsPointerValue)
    if (const auto *List = dyn_cast_or_null<ParmVarDecl>(variableOf(Item->getBase()));
        List && Lib.kindOf(*List) == ParamKind::List && Body.isFixed(List) && holdsElements(*List))
      return Root::Data;
  if (Depth > MostSteps || (IsPointerValue && !Variable))
    return Root::Other;
  if (Variable && !Variable->hasLocalStorage())
    return Root::Other;
  if (Variable && !Variable->getType()->isReferenceType() && !Variable->getType()->isPointerType())
    return Variable->getType()->isDependentType() && !Variable->getType()->isArrayType()
               ? Root::Other
               : Root::Local;
  if (Variable) {
    const bool KeepsItsTarget = Variable->getType()->isReferenceType() ||
                                llvm::all_of(Body.usesOf(Variable), [&](const Expr *Use) {
                                  const Stmt *Parent = Body.parentOf(Body.outermostOf(Use));
                                  const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
                                  return !Body.mayModify(Use) ||
                                         isa_and_nonnull<CompoundAssignOperator>(Parent) ||
                                         (Step && Step->isIncrementDecrementOp());
                                });
    if (const auto *Param = dyn_cast<ParmVarDecl>(Variable))
      return KeepsItsTarget && !isList(Lib.kindOf(*Param)) && holdsElements(*Param) ? Root::Data
                                                                                    : Root::Other;
    return KeepsItsTarget && Variable->getInit() ? rootOf(Variable->getInit(), Depth + 1)
                                                 : Root::Other;
  }
  if (Cast)
    return rootOf(Cast->getSubExpr(), Depth);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Place))
    return rootOf(Subscript->getBase(), Depth);
  if (const auto *Unary = dyn_cast<UnaryOperator>(Place))
    return rootOf(Unary->getSubExpr(), Depth);
  if (const auto *Sum = dyn_cast<BinaryOperator>(Place); Sum && Sum->isAdditiveOp())
    return rootOf(Sum->getRHS()->getType()->isPointerType() ? Sum->getRHS() : Sum->getLHS(), Depth);
  if (const auto *Field = dyn_cast<MemberExpr>(Place))
    return isa<FieldDecl>(Field->getMemberDecl()) &&
                   !Field->getMemberDecl()->getType()->isReferenceType()
               ? rootOf(Field->getBase(), Depth)
               : Root::Other;
  if (const auto Guard = NullGuard::of(Place))
    return rootOf(Guard->Value, Depth);
  if (const MemberAccess Access = Lib.accessOf(Place);
      Access.What == Member::Data || Access.What == Member::DeviceData)
    return Root::Data;
  if (const Expr *Object = objectOf(*Place); Object && isContainerOfNumbers(Object->getType()))
    return rootOf(Object, Depth);
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(Place); Copy && Copy->isElidable())
    return rootOf(Copy->getArg(0), Depth);
  if (isa<MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(Place))
    return rootOf(Place->IgnoreImplicit(), Depth);
  return Root::Other;
}

bool ChangeFinder::isIgnored(const Expr *Place) const {
  return Own == Locals::Ignore && rootOf(Place) == Root::Local;
}

void ChangeFinder::addWrite(const Expr *Place) {
  Place = Place->IgnoreParens();
  const VarDecl *Variable = variableOf(Place);
  const bool IsOwnVariable =
      Variable && Variable->hasLocalStorage() && !Variable->getType()->isReferenceType();
  if (IsOwnVariable ? Own == Locals::Ignore : isIgnored(Place))
    return;
  const auto *Field = dyn_cast<MemberExpr>(Place);
  const auto *Member = Field ? dyn_cast<FieldDecl>(Field->getMemberDecl()) : nullptr;
  if (Member && Lib.classOf(Member->getParent()) != LibraryClass::None)
    addWriteOf(Field->getBase()->getType(), true);
  // A shape is a run of integers, so a lone variable is none; nor are an array's elements.
  const ValueDecl *Named = Member ? static_cast<const ValueDecl *>(Member) : Variable;
  const bool IsLone = Named && !Named->getType()->isReferenceType();
  const QualType Pointee = Place->getType()->getPointeeType();
  if (Pointee.isNull())
    addWriteOf(Place->getType(), !IsLone && rootOf(Place) != Root::Data);
  else if (Pointee->isRecordType())
    // It may be the way to an array.
    Found.insert(Change::Arrays);
  else if (!IsLone)
    Found.insert(Change::Lists);
}

/// For code that may write an object of this type, or whatever it points to.
void ChangeFinder::addWriteOf(QualType Type, bool MayBeShape, unsigned Depth) {
  Type = Lib.context().getBaseElementType(Type.getNonReferenceType());
  if (const QualType Pointee = Type->getPointeeType(); !Pointee.isNull()) {
    Found.insert(Change::Lists);
    if (!Pointee.isConstQualified())
      addWriteOf(Pointee, MayBeShape, Depth + 1);
    return;
  }
  static const std::map<LibraryClass, Change> Meanings = {{LibraryClass::Array, Change::Arrays},
                                                          {LibraryClass::Storage, Change::Storage},
                                                          {LibraryClass::Interop, Change::Buffers}};
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (const auto Meaning = Meanings.find(Lib.classOf(Type)); Meaning != Meanings.end()) {
    Found.insert(Meaning->second);
  } else if (Type->isFunctionType() || Depth > MostSteps || (Class && !isSystemClass(*Class))) {
    // A library template may call into the user's class.
    if (!isOwnLambda(Type, Body) && !(Class && Class->isEmpty() && Class->methods().empty()))
      Found.insert(Change::Unknown);
  } else if (Class) {
    for (const QualType Held : typeArgumentsOf(*Class))
      if (!Held->isCharType())
        addWriteOf(Held, MayBeShape, Depth + 1);
  } else if (!Type->isFloatingType() && !Type->isRecordType()) {
    Found.insert(Change::Numbers);
    const bool MayAliasShape =
        !Type->isIntegerType() || Type->isCharType() || Type->isStdByteType() ||
        Lib.shapeInteger().isNull() ||
        Lib.context().getTypeSize(Type) == Lib.context().getTypeSize(Lib.shapeInteger());
    if (MayBeShape && MayAliasShape)
      Found.insert(Change::Arrays);
  }
}

/// What the system's functions can change, they are given.
void ChangeFinder::addArgument(const Expr *Value) {
  const QualType Type = Value->getType();
  const bool IsCallable = Type->isFunctionPointerType() || Type->isFunctionType() ||
                          (Type->isDependentType() && variableOf(Value) && !Type->isPointerType());
  if (IsCallable && !isOwnLambda(Type, Body)) {
    Found.insert(Change::Unknown);
    return;
  }
  const bool IsPointer = Type->isPointerType() || Type->isArrayType();
  if (!IsPointer && !Type->isRecordType()) {
    if (Value->isLValue() && !Type->isDependentType() && Body.mayModify(Value))
      addWrite(Value);
    return;
  }
  const QualType Reached = IsPointer ? QualType(Type->getPointeeOrArrayElementType(), 0) : Type;
  const CXXRecordDecl *Class = Reached->getAsCXXRecordDecl();
  const bool MayRunUserCode = Class && mayRunUserCode(Reached, Lib);
  const bool IsConst = (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
  if (isNullLiteral(Value) || (IsConst && !MayRunUserCode))
    return;
  if (Class && Class->hasDefinition() && Class->isPolymorphic() && isSystemClass(*Class) &&
      !isPlainStream(Value))
    Found.insert(Change::Unknown);
  // An iterator is as local as the container that has just given it.
  const bool HoldsItsElements = !Class || isContainerOfNumbers(Reached) ||
                                Lib.classOf(Class) != LibraryClass::None || !Value->isLValue();
  const bool IsNamedIterator = Class && isa<CXXConstructExpr>(Value->IgnoreImplicit()) &&
                               !cast<CXXConstructExpr>(Value->IgnoreImplicit())->isElidable();
  if (!HoldsItsElements || IsNamedIterator || !isIgnored(Value))
    addWriteOf(Reached, rootOf(Value) != Root::Data);
}

void ChangeFinder::addArguments(const Stmt &Node) {
  if (const Expr *Object = objectOf(Node))
    addArgument(Object);
  for (const Expr *Value : Invocation::of(&Node)->Arguments)
    if (!isa<CXXDefaultArgExpr>(Value))
      addArgument(Value);
}

void ChangeFinder::addLibraryCall(const CXXMethodDecl &Method, const Stmt &Node) {
  const Expr *Object = objectOf(Node);
  if (Method.isConst() || Method.isStatic() || isa<CXXConstructorDecl>(Method) ||
      Lib.classOf(Method.getParent()) == LibraryClass::None ||
      Lib.accessOf(cast<Expr>(&Node)).What != Member::Other || (Object && isIgnored(Object)))
    return;
  addWriteOf(Method.getFunctionObjectParameterType(), true);
}

void ChangeFinder::addCall(const Stmt &Node) {
  const std::vector<Target> Choices = targetsOf(Node);
  const auto *Spelled = dyn_cast<CallExpr>(&Node);
  // In a template, a variable that holds a lambda has no type yet.
  const VarDecl *Holder = Spelled ? variableOf(Spelled->getCallee()) : nullptr;
  const Expr *Held =
      Holder && Holder->getType()->getContainedAutoType() && !isa<ParmVarDecl>(Holder)
          ? Holder->getInit()
          : nullptr;
  if (Spelled && isOwnLambda((Held ? Held : Spelled->getCallee())->getType(), Body))
    return;
  // An operator on a template's elements is taken for arithmetic.
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
      Operator && Operator->isTypeDependent()) {
    if (Operator->isAssignmentOp())
      addWrite(Operator->getArg(0));
    return;
  }
  if (Choices.empty())
    Found.insert(Change::Unknown);
  for (const Target &Each : Choices) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Each.Function);
    if (waitsForOtherThreads(*Each.Function))
      Found.insert(Change::Unknown);
    if (Each.Function->isNoReturn() && Each.name().Name.find("longjmp") != std::string::npos)
      Found.insert(Change::Flow);
    const bool IsCallOperator = Each.Function->getOverloadedOperator() == OO_Call;
    if (Method && Lib.belongsToLibrary(*Method->getParent()))
      addLibraryCall(*Method, Node);
    else if (Method && IsCallOperator && Method->getParent()->isLambda())
      addWriteOf(Method->getFunctionObjectParameterType().getUnqualifiedType(), true);
    else if (IsCallOperator && isSystemFunction(*Each.Function))
      Found.insert(Change::Unknown);
    else if ((isa<CXXConstructorDecl>(Each.Function) && Each.Function->isTrivial()) ||
             (Method && onlyGivesElement(*Method)) || Lib.accessOf(Spelled).What != Member::Other)
      continue;
    else if (Spelled && Library::calls(*Spelled, Lib.profile().Shape.Cache))
      llvm::for_each(Spelled->arguments(), [&](const Expr *Given) { addArgument(Given); });
    else if (isSystemFunction(*Each.Function) || (Method && !Method->isUserProvided()) ||
             (Spelled && Lib.shapeFunctionOf(*Spelled) != ShapeFunction::None))
      addArguments(Node);
    else
      Callees.insert({&writtenForm(*Each.Function), Each.IsVirtual});
  }
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node);
      Made && !Made->getConstructor()->isUserProvided() && !Made->getConstructor()->isTrivial() &&
      !Lib.belongsToLibrary(*Made->getConstructor()->getParent()) &&
      !isSystemFunction(*Made->getConstructor()))
    addWriteOf(Made->getType(), true);
}

void ChangeFinder::addDestruction(QualType Type, unsigned Depth) {
  const CXXRecordDecl *Class = Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor() || Depth > MostSteps)
    return;
  if (Lib.belongsToLibrary(*Class)) {
    if (Lib.classOf(Class) == LibraryClass::Interop && !Lib.profile().Interop.RemovableWhenUnused)
      Found.insert(Change::Storage);
    // One that is held by a smart pointer may be anybody's.
    if (Depth > 0)
      addWriteOf(Type, true);
    return;
  }
  if (isSystemClass(*Class)) {
    for (const QualType Held : typeArgumentsOf(*Class))
      addDestruction(Held, Depth + 1);
    return;
  }
  if (const CXXDestructorDecl *Destructor = Class->getDestructor();
      Destructor && Destructor->isUserProvided())
    Callees.insert({&writtenForm(*Destructor), Depth > 0 && Destructor->isVirtual()});
  for (const FieldDecl *Field : Class->fields())
    addDestruction(Field->getType(), Depth);
  for (const CXXBaseSpecifier &Base : Class->bases())
    addDestruction(Base.getType(), Depth);
}

void ChangeFinder::addElsewhere(const Expr *Code) {
  const BodyTree Tree(*Code);
  ChangeFinder Inner(Tree, Lib, Own);
  for (const Stmt *Node : Tree.nodes())
    Inner.add(*Node);
  Found.merge(Inner.Found);
  Callees.merge(Inner.Callees);
}

void ChangeFinder::add(const Stmt &Node) {
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  const auto *Unary = dyn_cast<UnaryOperator>(&Node);
  if (Binary && Binary->isAssignmentOp()) {
    addWrite(Binary->getLHS());
  } else if (Unary && Unary->isIncrementDecrementOp()) {
    addWrite(Unary->getSubExpr());
  } else if (isa<CallExpr, CXXConstructExpr>(Node)) {
    addCall(Node);
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node)) {
    if (!Delete->getDestroyedType().isNull())
      addDestruction(Delete->getDestroyedType(), 1);
  } else if (isa<CXXBindTemporaryExpr>(Node)) {
    addDestruction(cast<Expr>(Node).getType());
  } else if (const auto *Statement = dyn_cast<DeclStmt>(&Node)) {
    for (const Decl *Declared : Statement->decls())
      if (Declared->hasAttr<CleanupAttr>())
        Found.insert(Change::Unknown);
      else if (const auto *Local = dyn_cast<VarDecl>(Declared))
        addDestruction(Local->getType());
  } else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(&Node)) {
    if (!Lib.belongsToLibrary(
            *cast<FunctionDecl>(Argument->getParam()->getDeclContext())->getDeclContext()))
      addElsewhere(Argument->getExpr());
  } else if (const auto *Initialiser = dyn_cast<CXXDefaultInitExpr>(&Node)) {
    addElsewhere(Initialiser->getExpr());
  } else if (const auto *New = dyn_cast<CXXNewExpr>(&Node)) {
    llvm::for_each(New->placement_arguments(), [&](const Expr *Place) { addArgument(Place); });
  } else if (isa<AsmStmt, AtomicExpr, RecoveryExpr, CoroutineBodyStmt, OMPBarrierDirective,
                 OMPFlushDirective, OMPTaskwaitDirective>(Node)) {
    Found.insert(Change::Unknown);
  }
}

void ChangeFinder::addWholeFunction() {
  const FunctionDecl &Function = *Body.function();
  for (const Stmt *Node : Body.nodes())
    add(*Node);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initialiser : Constructor->inits())
      if (!Initialiser->isWritten() && Initialiser->getInit())
        addElsewhere(Initialiser->getInit());
  // Another definition may take a weak one's place.
  if (Function.isWeak() || UnseenCode(Body, Lib).hasBranch())
    Found.insert(Change::Unknown);
}

Changes ChangeFinder::withCallees() const {
  Changes All = Found;
  std::set<Target> Reached;
  for (std::vector Pending(Callees.begin(), Callees.end()); !Pending.empty();) {
    const Target Next = Pending.back();
    Pending.pop_back();
    const FunctionDecl *Definition =
        Body.function() ? definitionBeside(*Next.Function, *Body.function()) : nullptr;
    if (!Definition || Next.IsVirtual) {
      All.insert(Change::Unknown);
    } else if (Reached.insert(Next).second) {
      const BodyTree Tree(*Definition);
      ChangeFinder Inner(Tree, Lib, Locals::Ignore);
      Inner.addWholeFunction();
      All.merge(Inner.Found);
      llvm::append_range(Pending, Inner.Callees);
    }
  }
  return All;
}

} // namespace ndmigrate
