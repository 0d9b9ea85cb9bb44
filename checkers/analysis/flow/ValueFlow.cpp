#include "checkers/analysis/flow/ValueFlow.h"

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

} // namespace

FunctionEvents eventsOf(const FunctionDecl &Definition, FunctionCache &Functions) {
  FunctionEvents Out{&Functions.bodyOf(Definition)};
  Frame(Definition, Functions, Out).run({});
  return Out;
}

Frame::Frame(const FunctionDecl &Definition, FunctionCache &Functions, FunctionEvents &Out,
             const Frame *Caller, const Expr *Call)
    : Definition(Definition), Functions(Functions), Lib(Functions.library()),
      Body(Functions.bodyOf(Definition)), Out(Out), Caller(Caller),
      Site(Caller && Caller->Site ? Caller->Site : Call), Known(Body) {}

Value Frame::run(ArrayRef<Value> Arguments) {
  for (const auto [Index, Param] : llvm::enumerate(Definition.parameters())) {
    const std::string Name = Param->getNameAsString();
    Value Given = Index < Arguments.size() ? Arguments[Index] : Value();
    if (!Given.is(Value::Array) && isOwner(heldClass(Param->getType(), Lib)))
      Given = newOwner(Param, Name, Param->getType());
    else if (Given.is(Value::Unknown) && Lib.kindOf(Param->getType()) == ParamKind::Integer &&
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
          {llvm::utohexstr(reinterpret_cast<uintptr_t>(Identity)), std::move(Name),
           heldClass(Type, Lib) == LibraryClass::Interop}};
}

Value Frame::arrayAt(const Expr &Node) const {
  if (!isOwner(heldClass(Node.getType(), Lib)))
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
  } else if (const auto *Region = dyn_cast<CapturedStmt>(Node)) {
    walk(Region->getCapturedStmt());
  } else {
    const bool IsReentered =
        isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, SwitchStmt, CXXTryStmt>(Node);
    if (isa<SwitchCase, LabelStmt>(Node))
      Known.forgetAssignedIn(isa<LabelStmt>(Node) ? Definition.getBody() : Body.parentOf(Node));
    for (const Stmt *Child : Node->children()) {
      walk(Child);
      if (IsReentered && Child)
        Known.forgetAssignedIn(Node);
    }
  }
}

void Frame::declare(const VarDecl &Variable) {
  Value Held = evaluate(Variable.getInit());
  const QualType Type = Variable.getType();
  if (isOwner(heldClass(Type, Lib))) {
    const bool IsAlias = Held.is(Value::Array) && !Held.Of.IsAnonymous &&
                         (Type->isPointerType() || Type->isReferenceType());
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
  Known.set(&Variable, Held);
}

Value Frame::evaluate(const Expr *Node) {
  if (!Node)
    return {};
  Node = Node->IgnoreParens();
  if (isa<IntegerLiteral, CXXNullPtrLiteralExpr, GNUNullExpr>(Node))
    return {isNullLiteral(Node) ? Value::Null : Value::Number};
  if (const auto *Cast = dyn_cast<CastExpr>(Node))
    return evaluateCast(*Cast);
  if (isa<FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr>(Node))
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

Value Frame::evaluateName(const Expr &Node) {
  if (isa<CXXThisExpr>(Node)) {
    // An array that is being built has whatever offset its constructor is about to give it.
    return isa<CXXConstructorDecl>(Definition) ? Value() : arrayAt(Node);
  }
  const Value *Held = Known.find(variableOf(&Node));
  return Held ? *Held : arrayAt(Node);
}

Value Frame::evaluateField(const MemberExpr &Node) {
  const Value Object = evaluate(Node.getBase());
  const Member Behind = memberBehind(*Node.getMemberDecl(), Lib);
  if (Behind == Member::Other)
    return arrayAt(Node);
  const bool IsAssigned = llvm::any_of(Body.nodes(), [&](const Stmt *Other) {
    const auto *Field = dyn_cast<MemberExpr>(Other);
    return Field && memberBehind(*Field->getMemberDecl(), Lib) != Member::Other &&
           Body.mayModify(Field) &&
           !isa_and_nonnull<CXXOperatorCallExpr>(Body.parentOf(Body.outermostOf(Field)));
  });
  return IsAssigned ? Value()
                    : valueOfMember(Object, Behind, sourceAt(Node), Node.getType(), Lib,
                                    Out.Read[Object.Of.Id]);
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
  if (const unsigned Width = widthOf(To, Lib);
      Operand.is(Value::Pointer) && Width > 1 && Operand.Width > 1 && Width != Operand.Width)
    note(Event::Retyped, Node, {Operand}).Width = Width;
  // The trap that compiles: storage is taken for data. Nothing can be said of what follows.
  if (!Operand.is(Value::Pointer) && !Operand.is(Value::Null) && To->isVoidPointerType())
    return Operand.is(Value::Shape) ? Operand : Value();
  return Operand.is(Value::Unknown) && isa<ExplicitCastExpr>(Node) ? arrayAt(Node) : Operand;
}

Value Frame::add(const Expr &At, const Expr *Pointer, const Value &Start, const Expr *Amount,
                 const Value &By, bool Subtracts) {
  const QualType Type = Pointer->getType();
  if (!By.Terms.empty()) {
    Event &Added = note(Event::Added, At, {Start, Subtracts ? sum({}, By, true) : By});
    Added.Amount = Amount;
    Added.Width = widthOf(Type, Lib);
    // Where the accessor itself names one-byte elements, bytes and elements are the same.
    if (Type->isPointerType() && !(Added.Width == 1 && Start.Width == 1))
      Added.Unit = unitAddedTo(Type, 0);
  }
  return Start.is(Value::Pointer) ? shifted(Start, By, Subtracts) : Value();
}

Value Frame::evaluateElement(const Expr &Node, const Expr *Base, const Expr *Index) {
  Value Start = evaluate(Base);
  const Value By = evaluate(Index);
  if (!Index && (Start.is(Value::Array) || Start.is(Value::Storage)))
    return Start;
  Value Moved = add(Node, Base, Start, Index, By, false);
  const auto *Outer = dyn_cast_or_null<UnaryOperator>(Body.parentOf(Body.outermostOf(&Node)));
  if (Outer && Outer->getOpcode() == UO_AddrOf)
    return Moved;
  if (Moved.is(Value::Pointer))
    note(Event::Accessed, Node, {Moved, By}).Amount = Index;
  return arrayAt(Node);
}

Value Frame::evaluateBinary(const BinaryOperator &Node) {
  const Expr *LeftExpr = Node.getLHS(), *RightExpr = Node.getRHS();
  const BinaryOperatorKind Kind = Node.isCompoundAssignmentOp()
                                      ? BinaryOperator::getOpForCompoundAssignment(Node.getOpcode())
                                      : Node.getOpcode();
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
  } else if ((Kind == BO_Mul || Kind == BO_Div) &&
             (Right.is(Value::ElementSize) || (Kind == BO_Mul && Left.is(Value::ElementSize)))) {
    const auto [Number, Size] =
        Right.is(Value::ElementSize) ? std::pair(Left, Right) : std::pair(Right, Left);
    if (!Number.Terms.empty())
      note(Event::Scaled, Node, {Number, Size}).Divides = Kind == BO_Div;
    Computed = scaled(Number, Size, Kind == BO_Div);
  } else if (!Left.Terms.empty() || !Right.Terms.empty() || Left.is(Value::Index) ||
             Right.is(Value::Index)) {
    if (BinaryOperator::isAdditiveOp(Kind) || BinaryOperator::isComparisonOp(Kind))
      note(Event::Combined, Node, {Left, Right});
    for (const Term &Each : sum(Left, Right, false).Terms)
      Out.Read[Each.Of.Id].OffsetTested |=
          BinaryOperator::isComparisonOp(Kind) && (Left.is(Value::Null) || Right.is(Value::Null));
    // Any other arithmetic on an offset may still be a way of applying it.
    if (!BinaryOperator::isComparisonOp(Kind))
      Computed = BinaryOperator::isAdditiveOp(Kind) ? sum(Left, Right, Kind == BO_Sub)
                                                    : join(sum(Left, Right, false), {});
  }
  if (BinaryOperator::isEqualityOp(Kind))
    noteAlike({Left, Right});
  if (const VarDecl *Target = Node.isAssignmentOp() ? variableOf(LeftExpr) : nullptr)
    Known.set(Target, Computed);
  return Computed;
}

} // namespace ndmigrate
