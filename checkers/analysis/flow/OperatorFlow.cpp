#include "checkers/analysis/flow/Clues.h"
#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

BinaryOperatorKind operationOf(const BinaryOperator &Node) {
  return Node.isCompoundAssignmentOp()
             ? BinaryOperator::getOpForCompoundAssignment(Node.getOpcode())
             : Node.getOpcode();
}

/// int8_t and uint8_t may be the elements, where plain char is how bytes are spelled.
bool mayPointToElements(QualType Pointer) {
  const QualType Pointee = Pointer->getPointeeType();
  return !Pointee.isNull() && (Pointee->isSpecificBuiltinType(BuiltinType::UChar) ||
                               Pointee->isSpecificBuiltinType(BuiltinType::SChar));
}

} // namespace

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
  if (isTypedPointer(To, Lib)
          ? Operand.MovedAsBytes.At || Operand.SteppedAsBytes.At
          : Operand.MovedAsBytes.At && To->isVoidPointerType() && Operand.Width != 1) {
    note(Event::Retyped, Node, {Operand});
    Operand.MovedAsBytes = Operand.SteppedAsBytes = {};
  }
  Operand.IsTyped |= isTypedPointer(To, Lib);
  Operand.InBits &= !pointsToSignedBytes(To);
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
  if (By.is(Value::Index) && By.Unit == OffsetUnit::Elements && By.Of == Start.Of &&
      Added.Width == 1 && !Start.IsTyped)
    Moved.SteppedAsBytes = By.From;
  const Term *Own = Start.hasOwner() ? By.termOf(Start.Of) : nullptr;
  if (mayPointToElements(Type) && Own && Own->Unit == OffsetUnit::Elements && !Start.InBits &&
      Start.Width <= 1)
    Moved.MovedAsBytes = Own->From;
  else if (mayPointToElements(Type) && !Start.hasOwner() && Definition.isTemplateInstantiation())
    return Moved;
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
  if (Node.isAssignmentOp())
    keep(ownFieldOf(LeftExpr), Computed, /*Replaces=*/Kind != BO_Assign);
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
    if ((Kind == BO_Rem || Kind == BO_And) && Left.Counter)
      Out.BitCounters.insert(Left.Counter);
    // A running product of sizes is no counter.
    const bool Accumulates = Node.getOpcode() == BO_MulAssign && Right.is(Value::Extent) &&
                             (Left.is(Value::Number) || Left.is(Value::Extent));
    Value Product = product(Accumulates ? Value{Value::Number} : Left, Right, Kind == BO_Mul);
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
  const std::optional<int64_t> By = constantOf(Node.getRHS(), Lib.context());
  const bool GivesByteOrWord = Kind == BO_Div ? llvm::is_contained({8, 16, 32, 64}, By)
                                              : Kind == BO_Shr && By >= 3 && By <= 6;
  const bool IsOffsetAlone =
      !isa<BinaryOperator>(Node.getLHS()->IgnoreParenCasts()) &&
      (!variableOf(Node.getLHS()) || Body.isFixed(variableOf(Node.getLHS())));
  if (GivesByteOrWord && Left.knownOffset() && Left.Terms.size() == 1 &&
      (Left.Counter || IsOffsetAlone))
    std::tie(Mixed.WholeBytesOf, Mixed.Counter) = std::tie(Left.knownOffset()->Of.Id, Left.Counter);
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
      if (Other->Axis)
        Out.Read[Other->Of.Id].AxisOf[One->Counter] = *Other->Axis;
    }
    if (Node.isRelationalOp() && (!One->Terms.empty() || One->is(Value::Extent) ||
                                  One->is(Value::Stride) || One->is(Value::Index)))
      Out.ChecksRange |= constantOf(Limit, Lib.context()) >= INT16_MAX;
  }
}

} // namespace ndmigrate
