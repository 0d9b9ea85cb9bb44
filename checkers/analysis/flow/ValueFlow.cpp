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

bool isGetterCall(const Expr &Node) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(&Node);
  return Call && Call->getNumArgs() == 0 && Call->getMethodDecl() &&
         Call->getMethodDecl()->isConst() && variableOf(Call->getImplicitObjectArgument());
}

/// As "x", "state->arrays[i]" and "*list.at(0)" are, which no call has made.
bool isReachedByName(const Expr &Node, const Library &Lib) {
  return isPure(&Node, Lib) && !isa<CXXConstructExpr>(bare(&Node));
}

/// Whether the function only counts the container's items and reads them, so that nothing out of
/// sight can have tested or replaced them.
bool isOnlyGoneThrough(const VarDecl *Container, const BodyTree &Body) {
  return llvm::all_of(Body.usesOf(Container), [&](const Expr *Use) {
    const Expr *Outer = Body.outermostOf(Use);
    if (const VarDecl *Range = Body.initialisedBy(Outer); Range && Range->isImplicit()) {
      const auto *Loop = dyn_cast_or_null<CXXForRangeStmt>(Body.parentOf(Body.parentOf(Outer)));
      return Loop && llvm::none_of(Body.usesOf(Loop->getLoopVariable()),
                                   std::bind_front(&BodyTree::mayModify, &Body));
    }
    const Stmt *Parent = Body.parentOf(Outer);
    const auto *Call = dyn_cast_or_null<CallExpr>(
        isa_and_nonnull<MemberExpr>(Parent) ? Body.parentOf(Parent) : Parent);
    if (!Call || objectOf(*Call) == nullptr || variableOf(objectOf(*Call)) != Container)
      return false;
    return Call->getType()->isIntegerType() || (Call->isLValue() && !Body.mayModify(Call));
  });
}

} // namespace

std::string idOfArray(const void *Identity) {
  return llvm::utohexstr(reinterpret_cast<uintptr_t>(Identity));
}

const FunctionEvents &eventsOf(const FunctionDecl &Definition, FunctionCache &Functions) {
  const auto [Known, IsNew] =
      Functions.Walked.try_emplace(&Definition, FunctionEvents{&Functions.bodyOf(Definition)});
  if (IsNew)
    Frame(Definition, Functions, Known->second).run({});
  return Known->second;
}

Frame::Frame(const FunctionDecl &Definition, FunctionCache &Functions, FunctionEvents &Out,
             const Frame *Caller, const Expr *Call)
    : Definition(Definition), Functions(Functions), Lib(Functions.library()),
      Table(Functions.paths()), Body(Functions.bodyOf(Definition)), Out(Out), Caller(Caller),
      Site(Caller && Caller->Site ? Caller->Site : Call), Known(Body) {}

Value Frame::run(ArrayRef<Value> Arguments, const Value &Object) {
  This = Object;
  Out.NodesFollowed += Caller ? Body.nodes().size() : 0;
  for (const auto [Index, Param] : llvm::enumerate(Definition.parameters())) {
    const std::string Name = Param->getNameAsString();
    Value Given = Index < Arguments.size() ? Arguments[Index] : Value();
    if (!Given.is(Value::Array) && isOwner(Table.heldClass(Param->getType()))) {
      Given = newOwner(Param, Name, Param->getType());
      Given.Of.IsGiven = !Caller;
    } else if (Given.is(Value::Unknown) && isNamedAsOffset(*Param))
      Given = unknownOffset(*Param);
    Known.set(Param, Given);
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    initialiseFields(*Constructor);
  walk(Definition.getBody());
  if (!Caller && !Out.Kept.empty())
    forgetChangingFields();
  return hasLabel(Body) ? Value() : Result;
}

bool Frame::isNamedAsOffset(const ValueDecl &Held) const {
  return Lib.kindOf(Held.getType()) == ParamKind::Integer &&
         hintsOf(Held.getNameAsString(), Lib.profile().Names).Offset;
}

Value Frame::unknownOffset(const ValueDecl &Held) const {
  return {.What = Value::Number, .Terms = {{newOwner(&Held, Held.getNameAsString(), {}).Of}}};
}

Event &Frame::note(Event::Kind What, const Expr &At, std::vector<Value> Operands) {
  return Out.Events.emplace_back(Event{What, &At, Site ? Site : &At, std::move(Operands)});
}

Value Frame::newOwner(const void *Identity, std::string Name, QualType Type) const {
  return {Value::Array,
          {idOfArray(Identity), std::move(Name), Table.heldClass(Type) == LibraryClass::Interop}};
}

std::string Frame::idOfItemsIn(const Expr *Container) const {
  const std::string Spelling = ArraysInBody(Body, Lib).identify(Container);
  return Spelling.empty() ? "" : idOfArray(&Definition) + Spelling + "[]";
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
  else if (Lib.profile().Array.CopiesAreViews && isGetterCall(Node))
    Array.Of.Id = newOwner(&Definition, "", {}).Of.Id + Array.Of.Name;
  Array.Of.HasNoOffset = Arrays.isFresh(&Node);
  // Two calls may well give one array, so nothing is concluded from their being apart.
  Array.Of.IsAnonymous = Spelling.empty();
  Array.Of.IsGiven = !Caller && isReachedByName(Node, Lib);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&Node))
    Array.Of.LaidOutAs = idOfItemsIn(Subscript->getBase());
  else if (const Expr *Container = objectOf(Node))
    Array.Of.LaidOutAs = idOfItemsIn(Container);
  if (const auto *Item = dyn_cast<CXXOperatorCallExpr>(&Node);
      Item && Item->getOperator() == OO_Subscript && Array.Of.IsGiven &&
      Lib.profile().Array.CopiesAreViews)
    Array.Of.IsGiven = isOnlyGoneThrough(variableOf(Item->getArg(0)), Body);
  if (Lib.profile().Array.OutputsAreFresh)
    Array.Of.Origin = provenanceOf(Node, Body, Table);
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
      note(Returned.Of.IsTemporary ? Event::Dangles : Event::Stored, *Return->getRetValue(),
           {Returned});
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
      if (Loop && Child == Loop->getLoopVarStmt() && Loop->getLoopVariable()->getInit())
        bindItem(*Loop);
      if (IsReentered && Child)
        Known.forgetAssignedIn(Node);
    }
    if (Loop)
      shareReadingsOfItem(*Loop);
  }
}

void Frame::bindItem(const CXXForRangeStmt &Loop) {
  const VarDecl *Item = Loop.getLoopVariable();
  const Value *Items = Known.find(cast<VarDecl>(Loop.getRangeStmt()->getSingleDecl()));
  const AccessPath *Path = Table.of(*Loop.getRangeInit()->IgnoreImplicit());
  if (Items && Items->is(Value::List)) {
    Known.set(Item, itemOf(*Items, *Item->getInit(), nullptr).value_or(Value()));
  } else if (Items && Items->is(Value::Extent) && Path && Path->Gives == Member::Same) {
    // The numbers up to a length.
    Out.Read[Items->Of.Id].Rows.insert(Item);
    Out.Read[Items->Of.Id].Bounded.insert(Item);
    if (Items->Axis)
      Out.Read[Items->Of.Id].AxisOf[Item] = *Items->Axis;
    Known.set(Item, {.What = Value::Number, .Counter = Item});
  } else if (const Value *Held = Known.find(Item); Held && Held->is(Value::Array)) {
    Value Each = *Held;
    Each.Of.LaidOutAs = idOfItemsIn(Loop.getRangeInit());
    Each.Of.Name = Item->getName();
    const VarDecl *Container = variableOf(Loop.getRangeInit());
    Each.Of.IsGiven =
        !Caller && isa_and_nonnull<ParmVarDecl>(Container) && isOnlyGoneThrough(Container, Body);
    Known.set(Item, Each);
  }
}

/// What a loop makes sure of for its item holds for each array that it goes through.
void Frame::shareReadingsOfItem(const CXXForRangeStmt &Loop) {
  const Value *Item = Known.find(Loop.getLoopVariable());
  if (!Item || !Item->is(Value::Array))
    return;
  const Owner Tested = Item->Of;
  Strings Covered = {Tested.LaidOutAs};
  const Expr *Range = Loop.getRangeInit()->IgnoreImplicit();
  if (const auto *Braced = dyn_cast<CXXStdInitializerListExpr>(Range))
    for (const Stmt *Each : Braced->getSubExpr()->IgnoreImplicit()->children()) {
      const Expr *Named = cast<Expr>(Each)->IgnoreUnlessSpelledInSource();
      if (const auto *Address = dyn_cast<UnaryOperator>(Named))
        Named = Address->getSubExpr();
      if (const Value *Held = Known.find(variableOf(Named)))
        Covered.push_back(Held->Of.Id);
    }
  std::erase(Covered, "");
  const size_t HandedBefore = Out.Handed.size();
  for (const std::string &Id : Covered) {
    Out.Read[Id].Layout |= Out.readingsOf(Tested).mindsStrides();
    Out.Read[Id].OffsetTested |= Out.readingsOf(Tested).OffsetTested;
    for (size_t At = 0; At < HandedBefore; ++At)
      if (Out.Handed[At].Array == Tested)
        Out.Handed.push_back({Out.Handed[At].Callee, Out.Handed[At].Param, {Id}});
  }
}

void Frame::declare(const VarDecl &Variable) {
  Value Held = evaluate(Variable.getInit());
  const QualType Type = Variable.getType();
  if (isOwner(Table.heldClass(Type))) {
    const bool IsAlias = Held.is(Value::Array) && !Held.Of.IsAnonymous &&
                         (Type->getAsRecordDecl() != heldRecord(Type) ||
                          (Lib.profile().Array.CopiesAreViews && Body.isFixed(&Variable)));
    if (IsAlias && Held.Of.IsChild)
      Held.Of.Name = Variable.getName();
    if (!Held.is(Value::Array)) {
      Held = newOwner(&Variable, "", Type);
      if (Lib.profile().Array.OutputsAreFresh && Variable.getInit())
        Held.Of.Origin.IsComputed = provenanceOf(*Variable.getInit(), Body, Table).IsComputed;
    }
    if (!Body.isFixed(&Variable) && Type->isPointerType())
      Held.Of.Origin = {};
    if (Lib.profile().Array.OutputsAreFresh && isFilledByCall(Variable, Body, Table))
      Held.Of.Origin.IsComputed = true;
    if (!IsAlias) {
      if (Lib.profile().Array.CopiesAreViews && Held.Of.Parent.empty() && !Held.Of.IsAnonymous &&
          Held.Of.Id != idOfArray(&Variable))
        Held.Of.Parent = Held.Of.Id;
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
    for (const LambdaCapture &Each : Lambda->explicit_captures())
      if (Lambda->isInitCapture(&Each))
        declare(*cast<VarDecl>(Each.getCapturedVar()));
    Known.forgetModifiedAfter(Lambda);
    for (const ParmVarDecl *Param : Lambda->getCallOperator()->parameters())
      if (Param->getType()->isIntegerType() && Lib.profile().Array.ParametersAreRows)
        Known.set(Param, isNamedAsOffset(*Param) ? unknownOffset(*Param) : Value());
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
    for (Value &Each : Items)
      Each.Of.IsTemporary &= !Each.is(Value::Array);
    return {.What = Value::Aggregate, .Fields = Items};
  }
  // A list of buffers or of sizes stands for the first that is an array's.
  const auto Telling = llvm::find_if(Items, [](const Value &Each) {
    return llvm::is_contained({Value::Storage, Value::Extent, Value::StorageLength}, Each.What);
  });
  return Telling == Items.end() ? Value() : *Telling;
}

Value Frame::evaluateName(const Expr &Node) {
  if (isa<CXXThisExpr>(Node)) {
    if (This.is(Value::Array) || This.is(Value::Aggregate))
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

} // namespace ndmigrate
