#include "checkers/analysis/flow/ValueFlow.h"

#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/flow/Clues.h"
#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isOwner(LibraryClass Class) {
  return Class == LibraryClass::Array || Class == LibraryClass::Interop;
}

bool hasLabel(const BodyTree &Body) { return llvm::any_of(Body.nodes(), llvm::IsaPred<LabelStmt>); }

BinaryOperatorKind operationOf(const BinaryOperator &Node) {
  return Node.isCompoundAssignmentOp()
             ? BinaryOperator::getOpForCompoundAssignment(Node.getOpcode())
             : Node.getOpcode();
}

/// As "x", "state->arrays[i]" and "*list.at(0)" are, which no call has made.
bool isReachedByName(const Expr &Node, const Library &Lib) {
  return isPure(&Node, Lib) && !isa<CXXConstructExpr>(bare(&Node));
}

/// int8_t and uint8_t may be the elements, where plain char is how bytes are spelled.
bool mayPointToElements(QualType Pointer) {
  const QualType Pointee = Pointer->getPointeeType();
  return !Pointee.isNull() && (Pointee->isSpecificBuiltinType(BuiltinType::UChar) ||
                               Pointee->isSpecificBuiltinType(BuiltinType::SChar));
}

} // namespace

std::string idOfArray(const void *Identity) {
  return llvm::utohexstr(reinterpret_cast<uintptr_t>(Identity));
}

FunctionEvents eventsOf(const FunctionDecl &Definition, FunctionCache &Functions) {
  FunctionEvents Out{&Functions.bodyOf(Definition)};
  Frame(Definition, Functions, Out).run({});
  return Out;
}

Frame::Frame(const FunctionDecl &Definition, FunctionCache &Functions, FunctionEvents &Out,
             const Frame *Caller, const Expr *Call)
    : Definition(Definition), Functions(Functions), Lib(Functions.library()),
      Table(Functions.paths()), Body(Functions.bodyOf(Definition)), Out(Out), Caller(Caller),
      Site(Caller && Caller->Site ? Caller->Site : Call), Known(Body) {}

Value Frame::run(ArrayRef<Value> Arguments, const Value &Object) {
  This = Object;
  for (const auto [Index, Param] : llvm::enumerate(Definition.parameters())) {
    const std::string Name = Param->getNameAsString();
    Value Given = Index < Arguments.size() ? Arguments[Index] : Value();
    if (!Given.is(Value::Array) && isOwner(Table.heldClass(Param->getType()))) {
      Given = newOwner(Param, Name, Param->getType());
      Given.Of.IsGiven = !Caller;
    } else if (Given.is(Value::Unknown) && Lib.kindOf(Param->getType()) == ParamKind::Integer &&
               hintsOf(Name, Lib.profile().Names).Offset)
      Given = {.What = Value::Number, .Terms = {{newOwner(Param, Name, {}).Of}}};
    Known.set(Param, Given);
  }
  for (const Stmt *Root : Body.nodes())
    if (!Body.parentOf(Root))
      walk(Root);
  return hasLabel(Body) ? Value() : Result;
}

Event &Frame::note(Event::Kind What, const Expr &At, std::vector<Value> Operands) {
  return Out.Events.emplace_back(Event{What, &At, Site ? Site : &At, std::move(Operands)});
}

Value Frame::newOwner(const void *Identity, std::string Name, QualType Type) const {
  return {Value::Array,
          {idOfArray(Identity), std::move(Name), Table.heldClass(Type) == LibraryClass::Interop}};
}

Value Frame::arrayAt(const Expr &Node) const {
  if (!isOwner(Table.heldClass(Node.getType())))
    return {};
  const ArraysInBody Arrays(Body, Lib);
  const std::string Spelling = Arrays.identify(&Node);
  Value Array = newOwner(&Node, "", Node.getType());
  llvm::raw_string_ostream Name(Array.Of.Name);
  Node.printPretty(Name, nullptr, Lib.context().getPrintingPolicy());
  if (!Spelling.empty())
    Array.Of.Id = newOwner(&Definition, "", {}).Of.Id + Spelling;
  Array.Of.HasNoOffset = Arrays.isFresh(&Node);
  // Two calls may well give one array, so nothing is concluded from their being apart.
  Array.Of.IsAnonymous = Spelling.empty();
  Array.Of.IsGiven = !Caller && isReachedByName(Node, Lib);
  return Array;
}

void Frame::walkBranches(const Stmt *First, const Stmt *Second) {
  Variables Other = Known;
  walk(First);
  std::swap(Known, Other);
  walk(Second);
  Known.joinWith(Other);
}

void Frame::walk(const Stmt *Node) {
  if (!Node)
    return;
  if (const auto *Value = dyn_cast<Expr>(Node)) {
    evaluate(Value);
  } else if (const auto *Statement = dyn_cast<DeclStmt>(Node)) {
    for (const Decl *Declared : Statement->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared))
        declare(*Variable);
  } else if (const auto *If = dyn_cast<IfStmt>(Node)) {
    walk(If->getInit());
    walk(If->getConditionVariableDeclStmt());
    walk(If->getCond());
    walkBranches(If->getThen(), If->getElse());
  } else if (const auto *Return = dyn_cast<ReturnStmt>(Node)) {
    const ndmigrate::Value Returned = evaluate(Return->getRetValue());
    if (!Body.lambdaOf(Return))
      Result = join(Result, Returned);
    if (Returned.is(ndmigrate::Value::Pointer) && !Caller && !Body.lambdaOf(Return))
      note(Event::Stored, *Return->getRetValue(), {Returned});
  } else if (const auto *Region = dyn_cast<CapturedStmt>(Node)) {
    walk(Region->getCapturedStmt());
  } else {
    const bool IsReentered =
        isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, SwitchStmt, CXXTryStmt>(Node);
    if (isa<SwitchCase, LabelStmt>(Node))
      Known.forgetAssignedIn(isa<LabelStmt>(Node) ? Definition.getBody() : Body.parentOf(Node));
    const auto *Loop = dyn_cast<CXXForRangeStmt>(Node);
    for (const Stmt *Child : Node->children()) {
      walk(Child);
      if (const ndmigrate::Value *Items =
              Loop && Child == Loop->getLoopVarStmt()
                  ? Known.find(cast<VarDecl>(Loop->getRangeStmt()->getSingleDecl()))
                  : nullptr;
          Items && Items->is(ndmigrate::Value::List) && Loop->getLoopVariable()->getInit())
        Known.set(Loop->getLoopVariable(),
                  itemOf(*Items, *Loop->getLoopVariable()->getInit(), nullptr)
                      .value_or(ndmigrate::Value()));
      if (IsReentered && Child)
        Known.forgetAssignedIn(Node);
    }
  }
}

void Frame::declare(const VarDecl &Variable) {
  Value Held = evaluate(Variable.getInit());
  const QualType Type = Variable.getType();
  if (isOwner(Table.heldClass(Type))) {
    const bool IsAlias =
        Held.is(Value::Array) && !Held.Of.IsAnonymous &&
        (Type->getAsRecordDecl() != heldRecord(Type) || Lib.profile().Array.CopiesAreViews);
    if (IsAlias && Held.Of.IsChild)
      Held.Of.Name = Variable.getName();
    if (!Held.is(Value::Array))
      Held = newOwner(&Variable, "", Type);
    if (!IsAlias) {
      const Owner Named = newOwner(&Variable, Variable.getNameAsString(), Type).Of;
      for (const auto &[A, B] : std::set(Out.Alike))
        if (A == Held.Of.Id)
          Out.Alike.insert({{Named.Id, B}, {B, Named.Id}});
      std::tie(Held.Of.Id, Held.Of.Name, Held.Of.IsAnonymous) =
          std::tuple(Named.Id, Named.Name, false);
    }
  }
  Held.Of.IsTemporary &= Held.is(Value::Pointer);
  if (Held.Of.IsTemporary && !Caller && !Held.From.IsInner)
    note(Event::Dangles, *Variable.getInit(), {Held});
  Held.Of.IsTemporary = false;
  Known.set(&Variable, Held);
}

Value Frame::evaluate(const Expr *Node) {
  if (!Node)
    return {};
  Node = Node->IgnoreParens();
  if (const auto *List = dyn_cast<InitListExpr>(Node))
    return evaluateList(*List);
  if (isa<IntegerLiteral, CXXNullPtrLiteralExpr, GNUNullExpr>(Node))
    return {isNullLiteral(Node) ? Value::Null : Value::Number};
  if (const auto *Cast = dyn_cast<CastExpr>(Node))
    return evaluateCast(*Cast);
  if (isa<FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, CXXStdInitializerListExpr>(
          Node))
    return evaluate(cast<Expr>(*Node->child_begin()));
  if (isa<DeclRefExpr, CXXThisExpr>(Node))
    return evaluateName(*Node);
  if (const auto *Field = dyn_cast<MemberExpr>(Node))
    return evaluateField(*Field);
  if (const auto *Binary = dyn_cast<BinaryOperator>(Node))
    return evaluateBinary(*Binary);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Node))
    return evaluateElement(*Node, Subscript->getBase(), Subscript->getIdx());
  if (const auto Call = Invocation::of(Node))
    return evaluateCall(*Node, *Call);
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Node))
    return {isNullLiteral(Default->getExpr()) ? Value::Null : Value::Unknown};
  if (const auto *New = dyn_cast<CXXNewExpr>(Node); New && New->getConstructExpr())
    return evaluate(New->getConstructExpr());
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Node))
    return {
        .What = Value::ElementSize,
        .Width = widthOf(
            Lib.context().getPointerType(Size->getTypeOfArgument().getNonReferenceType()), Lib)};
  if (const auto *Unary = dyn_cast<UnaryOperator>(Node)) {
    if (Unary->getOpcode() == UO_Deref)
      return evaluateElement(*Node, Unary->getSubExpr(), nullptr);
    const Value Operand = evaluate(Unary->getSubExpr());
    if (const VarDecl *Counter = variableOf(Unary->getSubExpr());
        Counter && Unary->isIncrementDecrementOp() && Operand.is(Value::Null))
      Known.set(Counter, {Value::Number});
    if (Unary->getOpcode() == UO_Minus)
      return sum({}, Operand, true);
    const bool IsObject = Operand.is(Value::Array) || Operand.is(Value::Storage) ||
                          isa<ArraySubscriptExpr>(Unary->getSubExpr()->IgnoreParens());
    return Unary->isIncrementDecrementOp() || (Unary->getOpcode() == UO_AddrOf && IsObject)
               ? Operand
               : Value();
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Node)) {
    evaluate(Choice->getCond());
    const Value IfTrue = evaluate(Choice->getTrueExpr());
    const Value Joined = join(IfTrue, evaluate(Choice->getFalseExpr()));
    return Joined.is(Value::Unknown) ? arrayAt(*Node) : Joined;
  }
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
    const Variables Outside = Known;
    Known.forgetModifiedAfter(Lambda);
    walk(Lambda->getBody());
    Known = Outside;
    return {};
  }
  for (const Stmt *Child : Node->children())
    walk(Child);
  return {};
}

Value Frame::evaluateList(const InitListExpr &Node) {
  std::vector<Value> Items;
  for (const Expr *Each : Node.inits())
    Items.push_back(evaluate(Each));
  if (Items.size() == 1 && (Node.getType()->isScalarType() || Node.isGLValue()))
    return Items.front();
  if (Node.getType()->isRecordType() && Table.heldClass(Node.getType()) == LibraryClass::None) {
    if (llvm::any_of(Items, [](const Value &Each) { return Each.is(Value::Pointer); }))
      note(Event::Bundled, Node, Items);
    return {.What = Value::Aggregate, .Fields = Items};
  }
  // A list of buffers or of sizes stands for the first that is an array's.
  const auto Telling = llvm::find_if(
      Items, [](const Value &Each) { return Each.is(Value::Storage) || Each.is(Value::Extent); });
  return Telling == Items.end() ? Value() : *Telling;
}

Value Frame::evaluateName(const Expr &Node) {
  if (isa<CXXThisExpr>(Node)) {
    if (This.is(Value::Array))
      return This;
    // An array that is being built has whatever offset its constructor is about to give it.
    return isa<CXXConstructorDecl>(Definition) ? Value() : arrayAt(Node);
  }
  const VarDecl *Variable = variableOf(&Node);
  const Value *Held = Known.find(Variable);
  Value Named = Held ? *Held : arrayAt(Node);
  const bool MayCount =
      Held && !Named.Counter && Named.Terms.empty() && Node.getType()->isIntegerType();
  if (MayCount && (Named.is(Value::Unknown) ? isa<ParmVarDecl>(Variable)
                                            : (Named.is(Value::Null) || Named.is(Value::Number)) &&
                                                  !Body.isFixed(Variable)))
    Named.Counter = Variable;
  return Named;
}

bool Frame::isBeingBuilt(const Expr &Array) {
  const ArraysInBody Arrays(Body, Lib);
  if (!BeingBuilt) {
    BeingBuilt.emplace();
    for (const Stmt *Node : Body.nodes())
      if (const auto *Field = dyn_cast<MemberExpr>(Node)) {
        const AccessPath *Path = Table.of(*Field);
        if ((Path ? !Path->IsList && Field->getType()->isScalarType()
                  : memberBehind(*Field->getMemberDecl(), Lib) != Member::Other) &&
            Body.mayModify(Field) &&
            !isa_and_nonnull<CXXOperatorCallExpr>(Body.parentOf(Body.outermostOf(Field))))
          BeingBuilt->insert(Arrays.identify(Field->getBase()));
      }
  }
  return !BeingBuilt->empty() && BeingBuilt->contains(Arrays.identify(&Array));
}

Value Frame::evaluateField(const MemberExpr &Node) {
  Value Object = evaluate(Node.getBase());
  if (const auto *Field = dyn_cast<FieldDecl>(Node.getMemberDecl());
      Field && Object.is(Value::Aggregate)) {
    const bool IsAsFilled =
        Field->getFieldIndex() < Object.Fields.size() &&
        llvm::none_of(
            Body.nodes(),
            [&](const Stmt *Each) {
              const auto *Other = dyn_cast<MemberExpr>(Each);
              return Other && Other->getMemberDecl() == Field && Body.mayModify(Other);
            });
    return IsAsFilled && !Object.Fields[Field->getFieldIndex()].is(Value::Unknown)
               ? Object.Fields[Field->getFieldIndex()]
               : arrayAt(Node);
  }
  if (Object.is(Value::Record)) {
    Object.What = Node.getType()->isPointerType() ? Value::Pointer : Value::Number;
    return Object;
  }
  const AccessPath Behind{.Gives = memberBehind(*Node.getMemberDecl(), Lib)};
  const AccessPath *Path = Table.of(Node);
  if (!Path && Behind.Gives == Member::Other)
    return arrayAt(Node);
  if (isBeingBuilt(*Node.getBase()))
    return {};
  if (Path && Path->IsList)
    return Object.is(Value::Array)
               ? Value{.What = Value::List, .Of = Object.Of, .From = sourceAt(Node), .Items = Path}
               : Value();
  return follow({Node, Path ? *Path : Behind, Object});
}

Value Frame::evaluateCast(const CastExpr &Node) {
  Value Operand = evaluate(Node.getSubExpr());
  const QualType To = Node.getType(), From = Node.getSubExpr()->getType();
  if (To->isBooleanType())
    for (const Term &Each : Operand.Terms)
      Out.Read[Each.Of.Id].OffsetTested = true;
  if (To->isBooleanType() || To->isFloatingType() ||
      (Operand.is(Value::Pointer) && To->isIntegerType()))
    return {};
  if (Operand.knownOffset() && To->isIntegerType() && From->isIntegerType() &&
      Lib.context().getTypeSize(To) < std::min<uint64_t>(64, Lib.context().getTypeSize(From)))
    note(Event::Narrowed, Node, {Operand}).Width = Lib.context().getTypeSize(To);
  if (Operand.is(Value::Index) && Operand.IsScaled && To->isIntegerType() &&
      From->isIntegerType() && Lib.context().getTypeSize(To) <= 32 &&
      Lib.context().getTypeSize(From) > 32)
    Operand.Wraps = &Node;
  if (const unsigned Width = widthOf(To, Lib);
      Operand.is(Value::Pointer) && Width > 1 && Operand.Width > 1 && Width != Operand.Width)
    note(Event::Retyped, Node, {Operand}).Width = Width;
  if (Operand.MovedAsBytes.At &&
      (isTypedPointer(To, Lib) || (To->isVoidPointerType() && Operand.Width != 1))) {
    note(Event::Retyped, Node, {Operand});
    Operand.MovedAsBytes = {};
  }
  Operand.IsTyped |= isTypedPointer(To, Lib);
  // The trap that compiles: storage is taken for data. Nothing can be said of what follows.
  if (!Operand.is(Value::Pointer) && !Operand.is(Value::Null) && To->isVoidPointerType())
    return Operand.is(Value::Shape) || Operand.is(Value::Record) ? Operand : Value();
  return Operand.is(Value::Unknown) && isa<ExplicitCastExpr>(Node) ? arrayAt(Node) : Operand;
}

Value Frame::add(const Expr &At, const Expr *Pointer, const Value &Start, const Expr *Amount,
                 const Value &By, bool Subtracts) {
  const QualType Type = Pointer->getType();
  Value Moved = Start.is(Value::Pointer) ? shifted(Start, By, Subtracts) : Value();
  if (By.Terms.empty() && !By.is(Value::Index) && !(Start.MovedAsBytes.At && By.IsMoved))
    return Moved;
  Event &Added = note(Event::Added, At, {Start, Subtracts ? sum({}, By, true) : By});
  Added.Amount = Amount;
  Added.Width = widthOf(Type, Lib);
  const Term *Own = Start.hasOwner() ? By.termOf(Start.Of) : nullptr;
  if (mayPointToElements(Type) && Own && Own->Unit == OffsetUnit::Elements && !Start.InBits &&
      Start.Width <= 1)
    Moved.MovedAsBytes = Own->From;
  // Where the accessor itself names one-byte elements, bytes and elements are the same.
  else if (Type->isPointerType() && !(Added.Width == 1 && Start.Width == 1))
    Added.Unit = unitAddedTo(Type, 0);
  return Moved;
}

Value Frame::evaluateElement(const Expr &Node, const Expr *Base, const Expr *Index) {
  Value Start = evaluate(Base);
  const Value By = evaluate(Index);
  if (!Index && (Start.is(Value::Array) || Start.is(Value::Storage)))
    return Start;
  if (std::optional<Value> Item = itemOf(Start, Node, Index))
    return *Item;
  if (Start.is(Value::Pointer) && Start.Applied + (By.termOf(Start.Of) != nullptr) > 0 &&
      By.Counter)
    Out.Read[Start.Of.Id].Rows.insert(By.Counter);
  Value Moved = add(Node, Base, Start, Index, By, false);
  const auto *Outer = dyn_cast_or_null<UnaryOperator>(Body.parentOf(Body.outermostOf(&Node)));
  if (Outer && Outer->getOpcode() == UO_AddrOf)
    return Moved;
  const bool IsHandedBack = Caller && Definition.getReturnType()->isReferenceType() &&
                            isa_and_nonnull<ReturnStmt>(Body.parentOf(Body.outermostOf(&Node)));
  if (Moved.is(Value::Pointer) && !IsHandedBack)
    note(Event::Accessed, Node, {Moved, By}).Amount = Index;
  Value Element = arrayAt(Node);
  if (Moved.is(Value::Pointer) && Node.getType()->isIntegerType())
    Element.LoadedFrom = Moved.Of.Id;
  return Element;
}

Value Frame::evaluateBinary(const BinaryOperator &Node) {
  const Expr *LeftExpr = Node.getLHS(), *RightExpr = Node.getRHS();
  const BinaryOperatorKind Kind = operationOf(Node);
  const Value Left = evaluate(LeftExpr), Right = evaluate(RightExpr);
  const auto IsPointer = [](const Expr *Operand, const Value &Held) {
    return Held.is(Value::Pointer) || Operand->getType()->isPointerType();
  };
  Value Computed;
  if (Kind == BO_Assign || Kind == BO_Comma) {
    Computed = Right;
  } else if (BinaryOperator::isAdditiveOp(Kind) &&
             IsPointer(LeftExpr, Left) != IsPointer(RightExpr, Right)) {
    Computed = IsPointer(LeftExpr, Left)
                   ? add(Node, LeftExpr, Left, RightExpr, Right, Kind == BO_Sub)
                   : add(Node, RightExpr, Right, LeftExpr, Left, false);
  } else if (BinaryOperator::isComparisonOp(Kind)) {
    noteComparison(Node, Left, Right);
  } else if (!Node.isLogicalOp() && !IsPointer(LeftExpr, Left)) {
    Computed = evaluateArithmetic(Node, Left, Right);
  }
  if (const VarDecl *Target = Node.isAssignmentOp() ? variableOf(LeftExpr) : nullptr)
    Known.set(Target, Computed);
  else if (Kind == BO_Assign)
    noteStore(Node, LeftExpr, Right);
  return Computed;
}

Value Frame::evaluateArithmetic(const BinaryOperator &Node, const Value &Left, const Value &Right) {
  const BinaryOperatorKind Kind = operationOf(Node);
  if ((Kind == BO_Mul || Kind == BO_Div) &&
      (Right.is(Value::ElementSize) || (Kind == BO_Mul && Left.is(Value::ElementSize)))) {
    const auto [Number, Size] =
        Right.is(Value::ElementSize) ? std::pair(Left, Right) : std::pair(Right, Left);
    if (!Number.Terms.empty())
      note(Event::Scaled, Node, {Number, Size}).Divides = Kind == BO_Div;
    return scaled(Number, Size, Kind == BO_Div);
  }
  const bool HasOffset = !Left.Terms.empty() || !Right.Terms.empty();
  if (BinaryOperator::isAdditiveOp(Kind)) {
    if (HasOffset)
      note(Event::Combined, Node, {Left, Right}).IsSum = true;
    return sum(Left, Right, Kind == BO_Sub);
  }
  if (!HasOffset) {
    Value Product = product(Left, Right, Kind == BO_Mul);
    const QualType Type = Node.getType();
    if (Product.is(Value::Index) && (Left.Counter || Right.Counter) && Type->isIntegerType() &&
        Lib.context().getTypeSize(Type) <= 32)
      Product.Wraps = &Node;
    return Product;
  }
  // Any other arithmetic on an offset may still be a way of applying it.
  Value Mixed = join(sum(Left, Right, false), {});
  const bool TakesRemainder = Kind == BO_Rem || Kind == BO_And;
  for (const Term &Each : Left.Terms)
    Out.Read[Each.Of.Id].BitInByte |= TakesRemainder;
  if (const std::optional<int64_t> By = constantOf(Node.getRHS(), Lib.context());
      Left.knownOffset() && Left.Terms.size() == 1 &&
      !isa<BinaryOperator>(Node.getLHS()->IgnoreParenCasts()) && !Left.Counter &&
      (!variableOf(Node.getLHS()) || Body.isFixed(variableOf(Node.getLHS()))) &&
      ((Kind == BO_Div && By == 8) || (Kind == BO_Shr && By == 3)))
    Mixed.WholeBytesOf = Left.knownOffset()->Of.Id;
  return Mixed;
}

void Frame::noteComparison(const BinaryOperator &Node, const Value &Left, const Value &Right) {
  if (!Left.Terms.empty() || !Right.Terms.empty())
    note(Event::Combined, Node, {Left, Right});
  if (Node.isEqualityOp())
    noteAlike({Left, Right});
  for (const auto &[One, Other, Limit] :
       {std::tuple(&Left, &Right, Node.getRHS()), std::tuple(&Right, &Left, Node.getLHS())}) {
    for (const Term &Each : One->Terms)
      Out.Read[Each.Of.Id].OffsetTested |= Other->is(Value::Null) && !Other->Counter;
    if (One->Counter && Other->is(Value::Extent)) {
      Out.Read[Other->Of.Id].Rows.insert(One->Counter);
      Out.Read[Other->Of.Id].Bounded.insert(One->Counter);
    }
    if (Node.isRelationalOp() && (!One->Terms.empty() || One->is(Value::Extent) ||
                                  One->is(Value::Stride) || One->is(Value::Index)))
      Out.ChecksRange |= constantOf(Limit, Lib.context()) >= INT16_MAX;
  }
}

void Frame::noteStore(const Expr &At, const Expr *Target, const Value &Stored) {
  if (!Stored.is(Value::Pointer) && !Stored.is(Value::Storage) && !Stored.is(Value::List))
    return;
  Event &Store = note(Event::Stored, At, {Stored});
  for (Target = Target->IgnoreParenImpCasts(); !Store.IntoArray;) {
    const auto *Field = dyn_cast<MemberExpr>(Target);
    const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Target);
    Store.IntoArray = Field && Table.of(*Field) &&
                      Table.heldClass(Field->getBase()->getType()) == LibraryClass::Array;
    Target = Field ? Field->getBase() : Subscript ? Subscript->getBase() : objectOf(*Target);
    if (!Target)
      break;
    Target = Target->IgnoreParenImpCasts();
  }
}

} // namespace ndmigrate
