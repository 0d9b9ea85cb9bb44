#include "checkers/analysis/collect/OffsetSketcher.h"

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/ast/Locator.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Skips what the compiler adds around a value.
const Expr *asWritten(const Expr *Value) {
  const Expr *Inner = Value->IgnoreImplicit();
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(Inner); Copy && Copy->isElidable())
    Inner = Copy->getArg(0);
  else if (const auto *Items = dyn_cast<CXXStdInitializerListExpr>(Inner))
    Inner = Items->getSubExpr();
  else if (const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(Inner);
           Cast && Cast->getType()->isRecordType())
    Inner = Cast->getSubExpr();
  return Inner == Value ? Value : asWritten(Inner);
}

/// The x of a scalar's "{x}", or of "(x)" in a template.
const Expr *soleItemOf(const Expr *Value) {
  if (const auto *Items = dyn_cast<ParenListExpr>(Value); Items && Items->getNumExprs() == 1)
    return Items->getExpr(0);
  const auto *Items = dyn_cast<InitListExpr>(Value);
  return Items && Items->getNumInits() == 1 && Items->getType()->isScalarType() ? Items->getInit(0)
                                                                                : Value;
}

bool isZeroValue(const Expr *Value) {
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Value))
    return isNullLiteral(Default->getExpr());
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Value))
    return isNullLiteral(Default->getExpr());
  if (const auto *Items = dyn_cast<InitListExpr>(Value))
    return Items->getNumInits() == 0 && Items->getType()->isScalarType();
  return isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(Value) || isNullLiteral(Value);
}

Node::Kind kindOf(const Stmt *Code) {
  if (const auto *If = dyn_cast<IfStmt>(Code))
    return If->hasInitStorage() || If->hasVarStorage() ? Node::Other : Node::If;
  const std::pair<bool, Node::Kind> Kinds[] = {
      {isa<IntegerLiteral, CXXBoolLiteralExpr, CXXNullPtrLiteralExpr>(Code), Node::Literal},
      {isa<CXXDefaultArgExpr, CXXDefaultInitExpr, ImplicitValueInitExpr>(Code), Node::Default},
      {isa<UnaryExprOrTypeTraitExpr>(Code), Node::Size},
      {isa<CXXThisExpr>(Code), Node::This},
      {isa<CXXNewExpr>(Code), Node::New},
      {isa<CXXDeleteExpr>(Code), Node::Delete},
      {isa<ExplicitCastExpr>(Code), Node::Cast},
      {isa<ParenExpr>(Code), Node::Parens},
      {isa<UnaryOperator>(Code), Node::Unary},
      {isa<BinaryOperator>(Code), Node::Binary},
      {isa<ConditionalOperator>(Code), Node::Choice},
      {isa<ArraySubscriptExpr>(Code), Node::Subscript},
      {isa<InitListExpr>(Code), Node::List},
      {isa<LambdaExpr>(Code), Node::Lambda},
      {isa<CompoundStmt>(Code), Node::Block},
      {isa<ForStmt, WhileStmt, CXXForRangeStmt>(Code), Node::Loop},
      {isa<ReturnStmt>(Code), Node::Return},
      {isa<DeclStmt>(Code), Node::Declare}};
  const auto *Found = llvm::find_if(Kinds, [](const auto &Each) { return Each.first; });
  return Found == std::end(Kinds) ? Node::Other : Found->second;
}

bool isByte(QualType Type) {
  return (Type->isCharType() || Type->isStdByteType()) && !Type->getAs<SubstTemplateTypeParmType>();
}

/// An instantiation forgets where a scalar's initialiser closes.
SourceRange rangeOf(const CXXCtorInitializer &Written, const FunctionDecl &Constructor) {
  if (const FunctionDecl *Pattern = Constructor.getTemplateInstantiationPattern())
    for (const CXXCtorInitializer *Each : cast<CXXConstructorDecl>(Pattern)->inits())
      if (Each->getSourceLocation() == Written.getSourceLocation())
        return Each->getSourceRange();
  return Written.getSourceRange();
}

/// The members that a template names on a value whose class one of its arguments decides.
llvm::DenseSet<SourceLocation> dependentMembersOf(const FunctionDecl *Instantiation) {
  llvm::DenseSet<SourceLocation> Members;
  const FunctionDecl *Pattern =
      Instantiation ? Instantiation->getTemplateInstantiationPattern() : nullptr;
  if (!Pattern)
    return Members;
  const BodyTree Body(*Pattern);
  for (const Stmt *Each : Body.nodes())
    if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Each)) {
      const Type *Base = Member->getBaseType()->getPointeeOrArrayElementType();
      if (!Base->getAs<TemplateSpecializationType>() && !Base->getAsCXXRecordDecl())
        Members.insert(Member->getMemberLoc());
    }
  return Members;
}

} // namespace

class Sketcher::TreeCopier {
public:
  TreeCopier(Sketcher &Owner, const BodyTree &Body, const Locator &Places)
      : Owner(Owner), Lib(Owner.Lib), Body(Body), Places(Places),
        Dependent(dependentMembersOf(Body.function())) {
    if (Body.function())
      for (const ParmVarDecl *Param : Body.function()->parameters())
        Numbers.try_emplace(Param, Numbers.size());
  }

  Node copy(const CXXCtorInitializer &Written) {
    Node Made = located(rangeOf(Written, *Body.function()), Written.getSourceLocation());
    Made.What = Node::Initialiser;
    if (const FieldDecl *Member = Written.getAnyMember())
      Made.Id = idOf(*Member);
    Made.Children.push_back(copy(soleItemOf(Written.getInit())));
    return Made;
  }

  Node copy(const Stmt *Code) {
    if (const auto *Region = dyn_cast<CapturedStmt>(Code))
      return copy(Region->getCapturedStmt());
    const auto *Outer = dyn_cast<Expr>(Code);
    const Expr *Value = Outer ? asWritten(Outer) : nullptr;
    Node Made = located(Code->getSourceRange(), Value ? Value->getExprLoc() : Code->getBeginLoc());
    Made.What = kindOf(Value ? Value : Code);
    if (Value) {
      Made.Type = Owner.typeOf(Value->getType());
      Made.Converted = Owner.typeOf(Outer->getType());
      Made.IsZero = isZeroValue(Value);
      Made.IsBound = Outer->isGLValue() && Value->isPRValue();
    }
    fill(Made, Value ? Value : Code);
    Made.IsPure =
        Value && (isPure(Value, Lib) || (onlyComputes(Made, *Value) &&
                                         llvm::all_of(Made.Children, std::mem_fn(&Node::IsPure))));
    return Made;
  }

private:
  Node located(SourceRange Tokens, SourceLocation Focus) const {
    Node Made;
    Made.At = Focus.isValid() ? Places.offsetOf(Focus) : 0;
    Made.Text = Places.rangeOf(Tokens);
    Made.IsWritten = Made.Text && !Places.isFromMacroBody(Focus) && !Dependent.contains(Focus);
    return Made;
  }

  /// Wider than isPure, for the likes of "sizeOf(storage->getDataType())".
  bool onlyComputes(const Node &Made, const Expr &Value) {
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&Value)) {
      const CXXMethodDecl *Method = Call->getMethodDecl();
      return Method && Method->getNumParams() == 0 && Value.getType()->isEnumeralType() &&
             Lib.classOf(Method->getParent()) != LibraryClass::None;
    }
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Value))
      return !Binary->isAssignmentOp();
    return (isa<CallExpr>(Value) && Lib.isElementSize(&Value)) ||
           llvm::is_contained({Node::Parens, Node::Cast, Node::Choice}, Made.What);
  }

  void fill(Node &Made, const Stmt *Code) {
    if (const std::optional<Invocation> Invoked = Invocation::of(Code))
      return fillInvocation(Made, *cast<Expr>(Code), *Invoked);
    if (const auto *Statement = dyn_cast<DeclStmt>(Code)) {
      for (const Decl *Declared : Statement->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Declared))
          Made.Children.push_back(copyLocal(*Variable));
      return;
    }
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Code)) {
      for (const LambdaCapture &Capture : Lambda->explicit_captures())
        if (Lambda->isInitCapture(&Capture))
          Made.Children.push_back(copyLocal(*cast<VarDecl>(Capture.getCapturedVar())));
      return Made.Children.push_back(copy(Lambda->getBody()));
    }
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Code))
      fillName(Made, *Ref->getDecl(), *Ref);
    else if (const auto *Member = dyn_cast<MemberExpr>(Code))
      fillName(Made, *Member->getMemberDecl(), *Member);
    else if (const auto *Binary = dyn_cast<BinaryOperator>(Code))
      Made.Name = Binary->getOpcodeStr();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(Code))
      Made.Name = UnaryOperator::getOpcodeStr(Unary->getOpcode());
    else if (isa<CXXNamedCastExpr>(Code))
      Made.Name = "named";
    else if (isa<GotoStmt, IndirectGotoStmt>(Code))
      Made.Name = "goto";
    else if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Code))
      fillSize(Made, *Size);
    else if (const auto *Items = dyn_cast<InitListExpr>(Code))
      fillAggregate(Made, *Items);
    for (const Stmt *Child : Code->children())
      if (Child)
        Made.Children.push_back(copy(Child));
  }

  void fillInvocation(Node &Made, const Expr &Value, const Invocation &Invoked) {
    const auto *Call = dyn_cast<CallExpr>(&Value);
    Made.What = Call ? Node::Call : Node::Construct;
    if (Invoked.Callee) {
      Made.Id = Owner.describe(*Invoked.Callee);
      Made.Name = Owner.Into.Functions[Made.Id].Name;
    }
    if (const Expr *Object = Call ? objectOf(*Call, Invoked) : nullptr) {
      Made.HasObject = true;
      Made.Children.push_back(copy(Object));
    }
    for (const Expr *Argument : Invoked.Arguments)
      Made.Children.push_back(copy(Argument));
    Made.IsWritten &= !Places.isFromMacroBody(Value.getEndLoc());
  }

  /// For a call of an unknown function, the expression that gives the function.
  static const Expr *objectOf(const CallExpr &Call, const Invocation &Invoked) {
    if (Invoked.Arguments.size() < Call.getNumArgs())
      return Call.getArg(0);
    if (!Invoked.Callee)
      return Call.getCallee();
    const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<UnresolvedMemberExpr>(Callee))
      return Member->isImplicitAccess() ? nullptr : Member->getBase();
    const auto *Member = dyn_cast<MemberExpr>(Callee);
    return Member ? Member->getBase() : nullptr;
  }

  void fillSize(Node &Made, const UnaryExprOrTypeTraitExpr &Size) {
    Made.Id = Owner.classMeasuredBy(&Size);
    if (Size.getKind() == UETT_SizeOf && Size.getTypeOfArgument()->isArithmeticType())
      Made.Name = "sizeof(" + Owner.typeOf(Size.getTypeOfArgument()).Canonical + ")";
  }

  static void fillAggregate(Node &Made, const InitListExpr &Items) {
    const CXXRecordDecl *Class = Items.getType()->getAsCXXRecordDecl();
    if (!Class || qualifiedName(*Class) != Made.Type.Holds || Items.isTransparent())
      return;
    Made.What = Node::Construct;
    Made.Id = aggregateId(Made.Type.Holds);
    const InitListExpr *Spelled = Items.getSyntacticForm() ? Items.getSyntacticForm() : &Items;
    Made.IsWritten &=
        Items.isExplicit() && llvm::none_of(Spelled->inits(), llvm::IsaPred<DesignatedInitExpr>);
  }

  void fillName(Node &Made, const ValueDecl &Named, const Expr &Use) {
    Made.Name = Named.getNameAsString();
    Made.IsModified = Body.mayModify(&Use);
    if (const auto *Field = dyn_cast<FieldDecl>(&Named)) {
      Made.What = Node::Field;
      Made.Id = idOf(*Field);
    } else if (const auto *Function = dyn_cast<FunctionDecl>(&Named)) {
      Made.What = Node::FunctionName;
      Made.Id = Owner.describe(*Function);
    } else if (const auto *Variable = dyn_cast<VarDecl>(&Named)) {
      Made.What = Node::Variable;
      fillVariable(Made, *Variable);
    }
  }

  void fillVariable(Node &Made, const VarDecl &Variable) {
    if (!Variable.hasLocalStorage())
      return;
    Made.Number = Numbers.try_emplace(&Variable, Numbers.size()).first->second;
    const CXXRecordDecl *Class = Variable.getType().getNonReferenceType()->getAsCXXRecordDecl();
    const bool IsBuffer = Class && !Class->isInStdNamespace() && !Made.Type.Holds.empty();
    const auto [Known, IsNew] = Fixed.try_emplace(&Variable);
    if (IsNew)
      Known->second = IsBuffer || Body.isFixed(&Variable);
    Made.IsFixed = Known->second;
    Made.IsBound = Variable.getType()->isReferenceType();
  }

  Node copyLocal(const VarDecl &Variable) {
    Node Made = located(Variable.getSourceRange(), Variable.getLocation());
    Made.What = Node::Local;
    Made.Name = Variable.getNameAsString();
    Made.Type = Owner.typeOf(Variable.getType().getNonReferenceType());
    Made.IsDeduced = Variable.getType()->getContainedAutoType() != nullptr;
    fillVariable(Made, Variable);
    if (Variable.getInit())
      Made.Children.push_back(copy(soleItemOf(Variable.getInit())));
    return Made;
  }

  Sketcher &Owner;
  const Library &Lib;
  const BodyTree &Body;
  const Locator &Places;
  llvm::DenseSet<SourceLocation> Dependent;
  llvm::DenseMap<const VarDecl *, int> Numbers;
  llvm::DenseMap<const VarDecl *, bool> Fixed;
};

std::string idOf(const FieldDecl &Field) {
  return Locator(Field.getASTContext()).placeOf(Field.getLocation()).File + ":" +
         qualifiedName(Field);
}

std::string Sketcher::classHeldBy(QualType Type) {
  if (Type.isNull())
    return "";
  const clang::Type *Canonical = Type.getCanonicalType().getTypePtr();
  // The empty entry ends the search in a class that derives from a template of itself.
  if (const auto [Known, IsNew] = Held.try_emplace(Canonical); !IsNew)
    return Known->second;
  const std::string Found = findClassIn(*Canonical);
  return Held[Canonical] = Found;
}

ValueType Sketcher::typeOf(QualType Type) {
  if (Type.isNull())
    return {};
  ValueType Made{ValueType::Other, Type.getCanonicalType().getUnqualifiedType().getAsString(),
                 classHeldBy(Type)};
  if (Type->isBooleanType())
    Made.What = ValueType::Boolean;
  else if (Type->isIntegerType())
    Made.What = ValueType::Integer;
  else if (Type->isVoidPointerType())
    Made.What = ValueType::VoidPointer;
  else if (Type->isPointerType())
    Made.What = isByte(Type->getPointeeType()) ? ValueType::BytePointer : ValueType::Pointer;
  if (Made.What == ValueType::Integer && !Type->isDependentType()) {
    Made.Bits = Lib.context().getIntWidth(Type);
    Made.IsSigned = Type->isSignedIntegerType();
  }
  return Made;
}

std::string Sketcher::classMeasuredBy(const Stmt *Code) {
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Code);
  if (!Size || Size->getTypeOfArgument()->isPointerType() ||
      Lib.context().getSourceManager().isInSystemHeader(Size->getBeginLoc()))
    return "";
  return classHeldBy(Size->getTypeOfArgument());
}

bool Sketcher::involvesClass(const Stmt *Code) {
  return isa<Expr>(Code) &&
         !(classHeldBy(cast<Expr>(Code)->getType()).empty() && classMeasuredBy(Code).empty());
}

std::string Sketcher::findClassIn(const Type &Type) {
  std::vector<QualType> Parts = {Type.getPointeeType()};
  if (const auto *Member = dyn_cast<MemberPointerType>(&Type))
#if LLVM_VERSION_MAJOR >= 22
    Parts.emplace_back(Member->getQualifier().getAsType(), 0);
#else
    Parts.emplace_back(Member->getClass(), 0);
#endif
  if (const auto *Array = dyn_cast<ArrayType>(&Type))
    Parts.push_back(Array->getElementType());
  if (const CXXRecordDecl *Class = Type.getAsCXXRecordDecl()) {
    if (Class->getIdentifier() && Request.Classes.contains(Class->getName()))
      return qualifiedName(*Class);
    if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class))
      for (const TemplateArgument &Argument : Instance->getTemplateArgs().asArray())
        if (Argument.getKind() == TemplateArgument::Type)
          Parts.push_back(Argument.getAsType());
    if (Class->hasDefinition())
      for (const CXXBaseSpecifier &Base : Class->bases())
        Parts.push_back(Base.getType());
  }
  for (const QualType Part : Parts)
    if (std::string Found = classHeldBy(Part); !Found.empty())
      return Found;
  return "";
}

std::string Sketcher::describe(const FunctionDecl &Function) {
  std::string Id = idOf(Function);
  const auto [Entry, IsNew] = Into.Functions.try_emplace(Id);
  if (!IsNew)
    return Id;
  const FunctionDecl &Written = writtenForm(Function);
  Callable &Made = Entry->second;
  Made.QualifiedName = qualifiedName(Written);
  Made.Name = Written.getNameAsString();
  Made.ResultType = Written.getReturnType().getCanonicalType().getAsString();
  for (const ParmVarDecl *Param : Written.parameters()) {
    if (!classHeldBy(Param->getType()).empty())
      Made.BufferParams.insert(static_cast<int>(Made.ParamTypes.size()));
    Made.ParamTypes.push_back(
        Param->getType().getCanonicalType().getUnqualifiedType().getAsString());
  }
  Made.RequiredArguments = Written.getMinRequiredArguments();
  Made.IsImplicit = Written.isImplicit() || Written.isDefaulted();
  Made.IsExternC = Written.isExternC();
  Made.IsGeneric = Written.isVariadic() || Written.getDescribedFunctionTemplate();
  Made.DeducesResult = Written.getDeclaredReturnType()->getContainedAutoType() != nullptr;
  Made.IsStandard = StringRef(Made.QualifiedName).starts_with("std::") ||
                    StringRef(Made.QualifiedName).starts_with("__gnu_cxx::");
  const auto *Method = dyn_cast<CXXMethodDecl>(&Written);
  if (!Method)
    return Id;
  Made.Owner = qualifiedName(*Method->getParent());
  Made.IsDestructor = isa<CXXDestructorDecl>(Method);
  Made.IsConversion = isa<CXXConversionDecl>(Method);
  Made.IsVirtual = Method->isVirtual();
  Made.IsConst = Method->isConst();
  Made.IsPrivate = Method->getAccess() == AS_private;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method)) {
    Made.IsConstructor = true;
    Made.IsExplicit = Constructor->isExplicit();
    Made.Name = Method->getParent()->getNameAsString();
    Made.TakesItsClass =
        Method->getNumParams() > 0 &&
        Method->getParamDecl(0)->getType().getNonReferenceType()->getAsCXXRecordDecl() ==
            Method->getParent();
  }
  return Id;
}

void Sketcher::sketch(const FunctionDecl &Definition) {
  const auto Holds = [&](QualType Type) { return !classHeldBy(Type).empty(); };
  const BodyTree Body(Definition);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
  if (!(Method && Holds(Lib.context().getTypeDeclType(cast<TypeDecl>(Method->getParent())))) &&
      llvm::none_of(Definition.parameters(), [&](auto *Each) { return Holds(Each->getType()); }) &&
      llvm::none_of(Body.nodes(), std::bind_front(&Sketcher::involvesClass, this)))
    return;
  const SourceLocation Start = Definition.getBody()->getBeginLoc();
  const Locator Places(Lib.context(), Start);
  TreeCopier Copier(*this, Body, Places);
  Sketch Made{.Function = describe(Definition),
              .Whole = {Places.offsetOf(Start), Places.offsetOf(Definition.getBody()->getEndLoc())},
              .IsPattern = Definition.isTemplated()};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    for (const CXXCtorInitializer *Each : Constructor->inits())
      if (Each->isWritten())
        Made.Root.Children.push_back(Copier.copy(*Each));
  std::ranges::sort(Made.Root.Children, {}, &Node::At);
  Made.Root.Children.push_back(Copier.copy(Definition.getBody()));
  add(std::move(Made), Places.placeOf(Start));
}

void Sketcher::sketch(const Expr &Initialiser) {
  const BodyTree Body(Initialiser);
  if (llvm::none_of(Body.nodes(), std::bind_front(&Sketcher::involvesClass, this)))
    return;
  const Locator Places(Lib.context(), Initialiser.getBeginLoc());
  Sketch Made{.Whole = Places.expandedRangeOf(Initialiser.getSourceRange()).value_or(Range()),
              .IsPattern = Initialiser.isInstantiationDependent()};
  Made.Root.Children.push_back(TreeCopier(*this, Body, Places).copy(&Initialiser));
  add(std::move(Made), Places.placeOf(Initialiser.getBeginLoc()));
}

void Sketcher::add(Sketch Made, const Place &Where) {
  Made.File = Where.File;
  if (!llvm::is_contained(Into.Sketches[Where], Made))
    Into.Sketches[Where].push_back(std::move(Made));
}

} // namespace ndmigrate
