#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr unsigned MostNestedCalls = 4;
/// Bounds the work in a function that calls large kernels many times.
constexpr size_t MostEvents = 4000;

bool isSmartPointerStep(const Invocation &Call, const Library &Lib) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  return Method && Method->getParent()->isInStdNamespace() &&
         heldClass(Method->getReturnType(), Lib) != LibraryClass::None &&
         Method->getParent()->getName().contains("_ptr");
}

const Expr *objectOf(const Expr &Node) {
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Node))
    return Method->getImplicitObjectArgument();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
  return Operator && isa_and_nonnull<CXXMethodDecl>(Operator->getDirectCallee())
             ? Operator->getArg(0)
             : nullptr;
}

} // namespace

void Frame::noteAlike(ArrayRef<Value> Values) {
  for (const Value &A : Values)
    for (const Value &B : Values)
      if ((A.is(Value::Array) || A.is(Value::Shape)) && (B.is(Value::Array) || B.is(Value::Shape)))
        Out.Alike.insert({A.Of.Id, B.Of.Id});
      else if (A.is(Value::ElementSize) && B.is(Value::ElementSize))
        Out.OfOneType.insert({A.Of.Id, B.Of.Id});
}

Value Frame::evaluateCall(const Expr &Node, const Invocation &Call) {
  const auto *Spelled = dyn_cast<CallExpr>(&Node);
  const MemberAccess Access = Lib.accessOf(Spelled);
  const Expr *ObjectExpr = Access.Object ? Access.Object : objectOf(Node);
  Value Object = evaluate(ObjectExpr);
  if (Spelled && !ObjectExpr && !Spelled->getDirectCallee())
    evaluate(Spelled->getCallee());
  std::vector<Value> Arguments;
  for (const Expr *Each : Call.Arguments)
    Arguments.push_back(evaluate(Each));

  if (isSmartPointerStep(Call, Lib))
    return Object;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
      Operator && Operator->getOperator() == OO_Equal && variableOf(ObjectExpr) &&
      Object.hasOwner())
    Known.set(variableOf(ObjectExpr), {});
  if (Spelled && Lib.shapeFunctionOf(*Spelled) != ShapeFunction::None)
    return evaluateShapeFunction(*Spelled, Arguments);
  // Storage that comes from no known array has no offset to keep.
  if (Access.Class == LibraryClass::Storage && !Object.is(Value::Storage))
    Object = {Value::Storage, {.HasNoOffset = true}};
  if (Access.Class != LibraryClass::None)
    return evaluateMethod(*Spelled, Access, Object, Arguments);
  if (Spelled && !Arguments.empty() &&
      Library::calls(*Spelled, Lib.profile().Interop.ViewFactories))
    return bufferView(Node, Call.Arguments.back(), Arguments.back());

  const FunctionDecl *Followed = calleeToFollow(Call, Arguments);
  if (llvm::any_of(Arguments, [](const Value &Each) {
        return Each.is(Value::Pointer) || Each.is(Value::Shape);
      }))
    note(Event::Called, Node, Arguments).IsFollowed = Followed != nullptr;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Node);
      Construct && heldClass(Node.getType(), Lib) != LibraryClass::None)
    return evaluateConstruction(*Construct, Arguments);
  if (Node.getType()->isBooleanType())
    noteAlike(Arguments);
  Value Returned =
      Followed ? Frame(*Followed, Functions, Out, this, &Node).run(Arguments) : Value();
  if (!Followed)
    applyGroups(Node, Call, Arguments);
  if (Returned.From.IsInner)
    Returned.From = sourceAt(Node);
  for (Term &Each : Returned.Terms)
    if (Each.From.IsInner)
      Each.From = sourceAt(Node);
  if (Returned.is(Value::Array) && !Returned.Of.Parent.empty())
    Returned.Of.IsAnonymous = true;
  else if (Returned.is(Value::Unknown) || Returned.is(Value::Array) || Returned.is(Value::Null))
    return arrayAt(Node);
  return Returned;
}

const FunctionDecl *Frame::calleeToFollow(const Invocation &Call, ArrayRef<Value> Arguments) const {
  const auto Has = [&](auto Holds) { return llvm::any_of(Arguments, Holds); };
  const bool HasArray = Has([](const Value &Each) { return Each.is(Value::Array); });
  const bool Matters =
      Has([](const Value &Each) {
        return Each.isBareBase() || Each.is(Value::Storage) || Each.knownOffset();
      }) ||
      (Has([](const Value &Each) { return Each.is(Value::Pointer); }) &&
       (HasArray || Has([](const Value &Each) { return Each.is(Value::Shape); }))) ||
      (HasArray && Call.Callee && !Call.Callee->getReturnType()->isVoidType() &&
       !Call.Callee->getReturnType()->isEnumeralType());
  const FunctionDecl *Callee = Matters && Out.Events.size() < MostEvents
                                   ? Functions.visibleDefinitionOf(Call.Callee)
                                   : nullptr;
  unsigned Depth = 0;
  for (const Frame *Outer = this; Outer && Callee; Outer = Outer->Caller)
    if (&Outer->Definition == Callee || ++Depth > MostNestedCalls)
      return nullptr;
  return Callee;
}

/// Without a body to follow, a triple is taken to add its offset to its data.
void Frame::applyGroups(const Expr &Node, const Invocation &Call, ArrayRef<Value> Arguments) {
  if (!Call.Callee || llvm::none_of(Arguments, std::mem_fn(&Value::knownOffset)))
    return;
  for (const Group &Parts : Functions.groupsOf(*Call.Callee))
    if (Parts.hasOffset() && *Parts.parts().rbegin() < static_cast<int>(Arguments.size())) {
      Event &Added = note(Event::Added, Node, {Arguments[Parts.Data], Arguments[Parts.Offset]});
      Added.Amount = Call.Arguments[Parts.Offset];
      // Elements are only the default, which is no ground for a finding.
      if (Parts.Unit == OffsetUnit::Bytes)
        Added.Unit = Parts.Unit;
    }
}

Value Frame::evaluateShapeFunction(const CallExpr &Node, ArrayRef<Value> Arguments) {
  const auto *Shape =
      llvm::find_if(Arguments, [](const Value &Each) { return Each.is(Value::Shape); });
  const Owner Of = Shape != Arguments.end() ? Shape->Of
                   : Arguments.size() == 1  ? Arguments.front().Of
                                            : Owner();
  noteAlike(Arguments);
  const ShapeFunction Role = Lib.shapeFunctionOf(Node);
  if (Role == ShapeFunction::ElementSize)
    return {Value::ElementSize, Of};
  if (Role != ShapeFunction::Indexer)
    return {};
  // Some of these take an offset to start from.
  Value Place{Of.Id.empty() ? Value::Number : Value::Index, Of, sourceAt(Node)};
  for (const Value &Each : Arguments)
    for (const Term &Start : Each.Terms)
      Place.addTerm(Start);
  return Place;
}

Value Frame::evaluateMethod(const CallExpr &Node, const MemberAccess &Access, const Value &Object,
                            ArrayRef<Value> Arguments) {
  const Profile &Config = Lib.profile();
  const FunctionDecl &Method = *likelyCallee(Node);
  const StringRef Name = Method.getIdentifier() ? Method.getName() : "";
  Readings &Read = Out.Read[Object.Of.Id];
  if (Arguments.size() == 1 && Access.Class == LibraryClass::Array &&
      llvm::is_contained(Config.Array.DataAt, Name)) {
    const Value Data = valueOfMember(Object, Member::Data, sourceAt(Node), {}, Lib, Read);
    Event &Added = note(Event::Added, Node, {Data, Arguments[0]});
    Added.Amount = Node.getArg(0);
    Added.Unit = OffsetUnit::Elements;
    return {};
  }
  if (Arguments.size() == 1 && Access.Class == LibraryClass::Interop &&
      Name == Config.Interop.SetByteOffset.name()) {
    bufferView(Node, Node.getArg(0), Arguments[0]);
    if (const VarDecl *Buffer = variableOf(Access.Object))
      Known.set(Buffer, {});
    return {};
  }
  if (Access.What == Member::Storage && Object.Of.IsBufferView)
    note(Event::StorageTaken, Node, {Object});
  Value Given = valueOfMember(Object, Access.What, sourceAt(Node), Node.getType(), Lib, Read);
  if (Access.What != Member::Other)
    return Given;
  if (Lib.profile().Array.EnumsAreElementTypes && Node.getType()->isEnumeralType() &&
      Arguments.empty())
    return {Value::ElementSize, Object.Of};
  note(Event::Called, Node, Arguments);
  Given = arrayAt(Node);
  std::vector<Value> Related = {Object, Given};
  llvm::append_range(Related, Arguments);
  if (Node.getType()->isBooleanType() || Given.is(Value::Array))
    noteAlike(Related);
  return Given;
}

Value Frame::bufferView(const Expr &At, const Expr *Offset, const Value &Bytes) {
  Event &Added = note(Event::Added, At, {Value(), Bytes});
  Added.Amount = Offset;
  Added.Unit = OffsetUnit::Bytes;
  Value View = newOwner(&At, "the new view", At.getType());
  View.Of.IsAnonymous = true;
  (Bytes.is(Value::Null) ? View.Of.HasNoOffset : View.Of.IsBufferView) = true;
  return View;
}

Value Frame::evaluateConstruction(const CXXConstructExpr &Node, ArrayRef<Value> Arguments) {
  const CXXConstructorDecl &Constructor = *Node.getConstructor();
  const LibraryClass Class = Lib.classOf(Node.getType());
  Value First = Arguments.empty() ? Value() : Arguments.front();
  if (Class == LibraryClass::None || Constructor.isMoveConstructor() || Node.isElidable())
    return First;
  if (Class == LibraryClass::Storage)
    return First.is(Value::Pointer) && First.Applied > 0 ? Value{.What = Value::Storage,
                                                                 .Of = First.Of,
                                                                 .From = First.From,
                                                                 .Applied = First.Applied}
                                                         : Value();
  const int OffsetAt = offsetParameterOf(Constructor, Lib);
  const Value Offset = OffsetAt == NoParam ? Value{Value::Null} : Arguments[OffsetAt];
  if (Class == LibraryClass::Interop && OffsetAt != NoParam)
    return bufferView(Node, Node.getArg(OffsetAt), Offset);

  Value Made = arrayAt(Node);
  Made.Of.IsAnonymous = true;
  Made.Of.Id = newOwner(&Node, "", {}).Of.Id;
  std::vector<Value> Related = {Made};
  llvm::append_range(Related, Arguments);
  noteAlike(Related);
  if (Arguments.empty() ||
      heldClass(Constructor.getParamDecl(0)->getType(), Lib) != LibraryClass::Storage)
    return Made;
  Made.Of.HasNoOffset = Offset.is(Value::Null);
  Made.Of.Parent = First.Of.Id;
  Made.Of.HoldsParentsOffset = First.hasOwner() && Offset.termOf(First.Of);
  if (Class == LibraryClass::Array) {
    Event &Viewed = note(Event::Viewed, Node, {First, Offset});
    Viewed.Amount = OffsetAt == NoParam ? nullptr : Node.getArg(OffsetAt);
    Viewed.Unit = OffsetUnit::Elements;
  } else {
    Made.Of.WrapsBareStorage =
        First.is(Value::Storage) && !First.Of.HasNoOffset && First.Applied == 0;
    Made.From = First.From;
  }
  return Made;
}

} // namespace ndmigrate
