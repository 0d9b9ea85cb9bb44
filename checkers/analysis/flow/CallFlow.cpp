#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/ValueFlow.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr unsigned MostNestedCalls = 4;
/// Bounds the work in a function that calls large kernels many times.
constexpr size_t MostEvents = 4000, MostNodes = 200000;

bool isCalled(const FunctionDecl &Method, std::initializer_list<StringRef> Names) {
  return Method.getIdentifier() && llvm::is_contained(Names, Method.getName());
}

bool mayWrap(const Value &Held) {
  return Held.is(Value::Stride) || Held.Wraps || llvm::any_of(Held.Fields, mayWrap);
}

/// What stands for many numbers, or for a number that a class may wrap.
bool isWrappable(const Value &Held) {
  return llvm::is_contained(
             {Value::Extent, Value::StorageLength, Value::Storage, Value::List, Value::Table},
             Held.What) ||
         Held.is(Value::Aggregate) || (Held.is(Value::Shape) && Held.Unit);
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

/// Smart pointers, containers and the like give what they hold.
std::optional<Value> Frame::evaluateWrapper(const Expr &Node, const Invocation &Call,
                                            const Value &Object, ArrayRef<Value> Arguments) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (!Method || Table.roleOf(Method->getParent()) != LibraryClass::None)
    return std::nullopt;
  const bool IsStandard = Method->getParent()->isInStdNamespace();
  if (isa<CXXConstructorDecl>(Method)) {
    const bool TakesOne = !Arguments.empty() && llvm::all_of(Call.Arguments.drop_front(),
                                                             llvm::IsaPred<CXXDefaultArgExpr>);
    if (Table.heldClass(Node.getType()) != LibraryClass::None)
      return Arguments.empty() ? Value() : Arguments.front();
    if (TakesOne && (isWrappable(Arguments.front()) ||
                     (IsStandard && Method->getParent()->getName() == "optional" &&
                      Call.Arguments.front()->getType()->isIntegerType())))
      return Arguments.front();
    return std::nullopt;
  }
  if (IsStandard &&
      (Method->getParent()->getName().contains("_ptr") ||
       Method->getParent()->getName() == "optional") &&
      Table.heldClass(Method->getReturnType()) != LibraryClass::None &&
      Method->getOverloadedOperator() != OO_Equal)
    return Object;
  if (Method->getOverloadedOperator() == OO_Subscript || isCalled(*Method, {"at", "front", "back"}))
    return itemOf(Object, Node, Call.Arguments.empty() ? nullptr : Call.Arguments.front());
  if (isCalled(*Method, {"data", "vec"}) && isWrappable(Object))
    return Object;
  return std::nullopt;
}

/// A call that makes an array of another's storage, by whatever name.
void Frame::noteView(const Expr &Node, const Invocation &Call, ArrayRef<Value> Arguments) {
  const int OffsetAt = Call.Callee ? offsetParameterOf(*Call.Callee, Lib) : NoParam;
  const bool HasOffset = OffsetAt != NoParam && static_cast<size_t>(OffsetAt) < Arguments.size();
  // Beside storage, a pointer is something else, such as the shape.
  const bool TakesStorage = llvm::any_of(Call.Arguments, [&](const Expr *Each) {
    return Table.heldClass(Each->getType()) == LibraryClass::Storage;
  });
  for (Value Shared : Arguments) {
    if (Shared.is(Value::List) && Shared.Items->Gives != Member::Child)
      Shared.What = Value::Storage;
    if (!Shared.is(Value::Storage) && !(Shared.is(Value::Pointer) && HasOffset && !TakesStorage))
      continue;
    std::vector<Value> Operands = {Shared, HasOffset ? Arguments[OffsetAt] : Value{Value::Null}};
    llvm::append_range(Operands, Arguments);
    Event &Viewed = note(Event::Viewed, Node, Operands);
    if (HasOffset) {
      Viewed.Amount = Call.Arguments[OffsetAt];
      Viewed.Unit = OffsetUnit::Elements;
    }
  }
}

/// A function that takes an array's offset and length, and then a visitor, gives that one rows.
void Frame::noteVisitor(const LambdaExpr &Visitor, ArrayRef<Value> Before) {
  const ArrayRef<ParmVarDecl *> Params = Visitor.getCallOperator()->parameters();
  if (!Lib.profile().Array.ParametersAreRows || Params.empty() ||
      !Params.front()->getType()->isIntegerType())
    return;
  for (size_t At = 1; At < Before.size(); ++At)
    if (Before[At].is(Value::Extent) && Before[At - 1].termOf(Before[At].Of))
      Out.Read[Before[At].Of.Id].Rows.insert(Params.front());
}

Value Frame::evaluateCall(const Expr &Node, const Invocation &Call) {
  const auto *Spelled = dyn_cast<CallExpr>(&Node);
  const Expr *ObjectExpr = objectOf(Node);
  Value Object = evaluate(ObjectExpr);
  if (Spelled && !ObjectExpr && !Spelled->getDirectCallee())
    evaluate(Spelled->getCallee());
  std::vector<Value> Arguments;
  for (const Expr *Each : Call.Arguments) {
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Each->IgnoreUnlessSpelledInSource()))
      noteVisitor(*Lambda, Arguments);
    Arguments.push_back(evaluate(Each));
  }

  if (std::optional<Value> Held = evaluateWrapper(Node, Call, Object, Arguments))
    return *Held;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
      Operator && Operator->getOperator() == OO_Equal && ObjectExpr) {
    if (!variableOf(ObjectExpr)) {
      noteStore(Node, ObjectExpr, Arguments.front());
      keep(ownFieldOf(ObjectExpr->IgnoreParenImpCasts()), Arguments.front(), /*Replaces=*/false);
      // A copy of the list of buffers that only gets another bitmap still has the array's values.
      const VarDecl *List = variableOf(objectOf(*ObjectExpr->IgnoreParenImpCasts()));
      if (Object.is(Value::Storage) && !(Object.InBits && List && List->getType()->isRecordType()))
        Out.fills(Object.Of);
    } else if (Object.hasOwner()) {
      Known.set(variableOf(ObjectExpr), {});
    }
  }
  const auto *Method = Spelled ? dyn_cast_or_null<CXXMethodDecl>(Call.Callee) : nullptr;
  const LibraryClass Class = Method ? Table.roleOf(Method->getParent()) : LibraryClass::None;
  // Storage that comes from no known array has no offset to keep.
  if (Class == LibraryClass::Storage && !Object.is(Value::Storage))
    Object = {Value::Storage, {.HasNoOffset = true}};
  if (Object.is(Value::Array) && Lib.profile().Array.CopiesAreViews && isBeingBuilt(*ObjectExpr))
    Object = {};
  // Any other method may have changed what the braces put there.
  if (Object.is(Value::Aggregate) &&
      !(Method && Method->isConst() &&
        (!variableOf(ObjectExpr) || Body.isFixed(variableOf(ObjectExpr)))))
    Object = {};
  if (const AccessPath *Path = Table.of(Node))
    return follow({Node, *Path, Object, Call.Arguments, Arguments});
  if (Spelled && Lib.shapeFunctionOf(*Spelled) != ShapeFunction::None)
    return evaluateShapeFunction(*Spelled, Arguments);
  for (const auto [Param, Each] : llvm::enumerate(Arguments))
    if (Each.is(Value::Array) && Call.Callee && !Caller)
      Out.Handed.push_back({Call.Callee, static_cast<unsigned>(Param), Each.Of});
    else if (Each.knownOffset() && Call.Callee && !Caller)
      Out.OffsetsHanded.push_back(
          {Call.Callee, static_cast<unsigned>(Param), Each.knownOffset()->Of});
  const auto *Construct = dyn_cast<CXXConstructExpr>(&Node);
  const FunctionDecl *Followed = Construct && Table.heldClass(Node.getType()) != LibraryClass::None
                                     ? nullptr
                                     : calleeToFollow(Call, Object, Arguments);
  if (!Followed && Table.heldClass(Node.getType()) == LibraryClass::Array &&
      !isa<CXXOperatorCallExpr>(Node))
    noteView(Node, Call, Arguments);
  if (Class != LibraryClass::None && !Followed)
    return evaluateMethod(*Spelled, Class, Object, Arguments);
  if (Spelled && !Arguments.empty() &&
      Library::calls(*Spelled, Lib.profile().Interop.ViewFactories))
    return bufferView(Node, Call.Arguments.back(), Arguments.back());

  if (llvm::any_of(Arguments, [](const Value &Each) {
        return Each.is(Value::Pointer) || Each.is(Value::Shape) ||
               (Each.is(Value::Storage) && Each.Applied > 0);
      }))
    note(Event::Called, Node, Arguments).IsFollowed = Followed != nullptr;
  if (Construct && Table.heldClass(Node.getType()) != LibraryClass::None)
    return evaluateConstruction(*Construct, Arguments);
  if (Node.getType()->isBooleanType())
    noteAlike(Arguments);
  Value Returned =
      Followed ? Frame(*Followed, Functions, Out, this, &Node).run(Arguments, Object) : Value();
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

const FunctionDecl *Frame::calleeToFollow(const Invocation &Call, const Value &Object,
                                          ArrayRef<Value> Arguments) const {
  const auto Has = [&](auto Holds) { return llvm::any_of(Arguments, Holds); };
  const bool HasArray = Has([](const Value &Each) { return Each.is(Value::Array); });
  const bool Matters =
      llvm::any_of(Object.Fields, [](const Value &Each) { return Each.is(Value::Pointer); }) ||
      Has([](const Value &Each) {
        return Each.isBareBase() || Each.is(Value::Storage) || Each.knownOffset() || mayWrap(Each);
      }) ||
      (Has([](const Value &Each) { return Each.is(Value::Pointer); }) &&
       (HasArray || Has([](const Value &Each) { return Each.is(Value::Shape); }))) ||
      (HasArray && Call.Callee && !Call.Callee->getReturnType()->isVoidType() &&
       !Call.Callee->getReturnType()->isEnumeralType());
  // The array class's own methods count where a pointer meets an offset in them.
  const bool JoinsParts = Has([](const Value &Each) { return Each.is(Value::Pointer); }) &&
                          Has(std::mem_fn(&Value::knownOffset));
  const FunctionDecl *Callee =
      Matters && Out.Events.size() < MostEvents && Out.NodesFollowed < MostNodes
          ? Functions.visibleDefinitionOf(Call.Callee, JoinsParts)
          : nullptr;
  unsigned Depth = 0;
  for (const Frame *Outer = this; Outer && Callee; Outer = Outer->Caller)
    if (&Outer->Definition == Callee || ++Depth > MostNestedCalls)
      return nullptr;
  return Callee;
}

/// Without a body to follow, a triple is taken to add its offset to its data, and so is a pointer
/// with an offset right after it.
void Frame::applyGroups(const Expr &Node, const Invocation &Call, ArrayRef<Value> Arguments) {
  if (!Call.Callee)
    return;
  std::set<size_t> Grouped;
  if (llvm::any_of(Arguments, std::mem_fn(&Value::knownOffset)))
    for (const Group &Parts : Functions.groupsOf(*Call.Callee))
      if (Parts.hasOffset() && *Parts.parts().rbegin() < static_cast<int>(Arguments.size())) {
        Event &Added = note(Event::Added, Node, {Arguments[Parts.Data], Arguments[Parts.Offset]});
        Added.Amount = Call.Arguments[Parts.Offset];
        Added.IsByCallee = true;
        // Elements are only the default, which is no ground for a finding.
        if (Parts.Unit == OffsetUnit::Bytes)
          Added.Unit = Parts.Unit;
        Grouped.insert(Parts.Data);
      }
  for (size_t At = 1; At < Arguments.size(); ++At) {
    const Value &Start = Arguments[At - 1];
    if (Grouped.contains(At - 1) ||
        !(Start.is(Value::Pointer) || (Start.is(Value::Storage) && Start.InBits)) ||
        !isOffsetParameter(*Call.Callee, At, Lib))
      continue;
    AccessPath Pair{.Gives = Member::Element, .Arguments = std::vector<PathArgument>(At)};
    Pair.Arguments.push_back({.What = PathArgument::Start, .Of = At - 1});
    Pair.InBytes = hintsOf(Call.Callee->getParamDecl(At)->getName(), Lib.profile().Names).Bytes;
    const size_t Added = Out.Events.size();
    applyArgument({Node, Pair, {}, Call.Arguments, Arguments}, At);
    if (!Pair.InBytes)
      Out.Events[Added].Unit.reset();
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

/// One of the library's that no access path describes.
Value Frame::evaluateMethod(const CallExpr &Node, LibraryClass Class, const Value &Object,
                            ArrayRef<Value> Arguments) {
  if (Arguments.size() == 1 && Class == LibraryClass::Interop &&
      isCalled(*likelyCallee(Node), {Lib.profile().Interop.SetByteOffset.name()})) {
    bufferView(Node, Node.getArg(0), Arguments[0]);
    if (const VarDecl *Buffer = objectOf(Node) ? variableOf(objectOf(Node)) : nullptr)
      Known.set(Buffer, {});
    return {};
  }
  valueOfMember(Object, Member::Other, sourceAt(Node), Node.getType(), Lib, Out.Read[Object.Of.Id]);
  if (Lib.profile().Array.EnumsAreElementTypes && Node.getType()->isEnumeralType() &&
      Arguments.empty())
    return {Value::ElementSize, Object.Of};
  note(Event::Called, Node, Arguments);
  Value Given = arrayAt(Node);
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
  const LibraryClass Class = Table.heldClass(Node.getType());
  Value First = Arguments.empty() ? Value() : Arguments.front();
  const bool KeepsView = Lib.profile().Array.CopiesAreViews && Arguments.size() == 1 &&
                         (First.is(Value::Array) || First.is(Value::Storage));
  if (KeepsView || Constructor.isMoveConstructor() || Node.isElidable())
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
      Table.heldClass(Constructor.getParamDecl(0)->getType()) != LibraryClass::Storage)
    return Made;
  Made.Of.HasNoOffset = Offset.is(Value::Null);
  Made.Of.Parent = First.Of.Id;
  Made.Of.HoldsParentsOffset = First.hasOwner() && Offset.termOf(First.Of);
  if (Class != LibraryClass::Array) {
    Made.Of.WrapsBareStorage =
        First.is(Value::Storage) && !First.Of.HasNoOffset && First.Applied == 0;
    Made.From = First.From;
  }
  return Made;
}

} // namespace ndmigrate
