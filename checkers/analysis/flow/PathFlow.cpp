#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

/// In "while (false)", which is what a release build leaves of an assertion.
static bool isNeverRun(const Stmt *Node, const BodyTree &Body, const ASTContext &Context) {
  for (; Node; Node = Body.parentOf(Node))
    if (const auto *Loop = dyn_cast<WhileStmt>(Node);
        Loop && constantOf(Loop->getCond(), Context) == 0)
      return true;
  return false;
}

static bool isOneItem(const Expr *Array, const ASTContext &Context) {
  const auto *Item =
      dyn_cast_or_null<CXXOperatorCallExpr>(Array ? Array->IgnoreParenImpCasts() : nullptr);
  return Item && Item->getOperator() == OO_Subscript && Item->isLValue() &&
         constantOf(Item->getArg(1), Context);
}

static bool mentions(const Stmt *Node, const EnumDecl &Wanted) {
  const auto *Value = dyn_cast_or_null<Expr>(Node);
  return Value && (Value->getType()->getAsTagDecl() == &Wanted ||
                   llvm::any_of(Value->children(),
                                [&](const Stmt *Each) { return mentions(Each, Wanted); }));
}

/// Whether any argument has a value of the enumeration that the last parameter takes or wraps.
static bool choosesLayout(const Invocation &Call) {
  if (!Call.Callee || Call.Callee->param_empty())
    return false;
  QualType Last = Call.Callee->parameters().back()->getType().getNonReferenceType();
  if (const auto *Wrapper =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Last->getAsCXXRecordDecl());
      Wrapper && Wrapper->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    Last = Wrapper->getTemplateArgs()[0].getAsType();
  const auto *Layouts = dyn_cast_or_null<EnumDecl>(Last->getAsTagDecl());
  return Layouts && Call.Callee->parameters().back()->hasDefaultArg() &&
         llvm::any_of(Call.Arguments, [&](const Expr *Each) {
           return !isa<CXXDefaultArgExpr>(Each) && mentions(Each, *Layouts);
         });
}

/// As in "x.size(1)" and "x->sizes[1]". One that counts from the end is not known.
static std::optional<int64_t> axisNamedBy(const Expr &Node, ArrayRef<const Expr *> Arguments,
                                          const BodyTree &Body, const ASTContext &Context) {
  const Stmt *User = Body.parentOf(Body.outermostOf(&Node));
  const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(User);
  const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(User);
  const Expr *Named = Arguments.empty() ? nullptr : Arguments.front();
  if (!Node.getType()->isIntegerType() && Subscript)
    Named = Subscript->getIdx();
  else if (!Node.getType()->isIntegerType() && Operator && Operator->getOperator() == OO_Subscript)
    Named = Operator->getArg(1);
  const std::optional<int64_t> Axis = Named ? constantOf(Named, Context) : std::nullopt;
  return Axis >= 0 ? Axis : std::nullopt;
}

std::optional<Value> Frame::itemOf(const Value &Items, const Expr &Node, const Expr *Index) {
  Value Item = Items;
  if (Items.is(Value::List)) {
    const AccessPath *Path =
        Table.ofItem(*Items.Items, Index ? constantOf(Index, Lib.context()) : std::nullopt);
    return Path ? follow({Node, *Path, {Value::Array, Items.Of}}) : Value();
  }
  if (Items.is(Value::Table))
    Item.What = Value::Index;
  else if (Items.is(Value::Shape) && Items.Unit)
    Item.What = Value::Stride;
  else if (!Items.is(Value::Extent))
    return std::nullopt;
  return Item;
}

Value Frame::follow(Step Taken) {
  // A function's first named argument stands for the object.
  if (const auto Subject =
          std::ranges::find(Taken.Path.Arguments, PathArgument::Subject, &PathArgument::What);
      Taken.Path.Class.empty() && Subject != Taken.Path.Arguments.end())
    Taken.Object = Taken.Arguments[Subject - Taken.Path.Arguments.begin()];
  Value Given = resultOf(Taken);
  for (const auto [Which, Each] : llvm::enumerate(Taken.Path.Arguments))
    if (Each.What == PathArgument::Start && Given.is(Value::Pointer))
      Given =
          add(Taken.Node, &Taken.Node, Given, Taken.Written[Which], Taken.Arguments[Which], false);
    else if (Each.What == PathArgument::Start || Each.What == PathArgument::Index)
      applyArgument(Taken, Which);
  return Given;
}

Value Frame::resultOf(const Step &Taken) {
  const auto &[Node, Path, Object, Written, Arguments] = Taken;
  switch (Path.Gives) {
  case Member::Same:
    return Object.is(Value::Unknown) ? arrayAt(Node) : Object;
  case Member::Copy:
    note(Event::Called, Node, Arguments).Copies = true;
    return {};
  case Member::Output:
    Out.fills(Object.Of);
    return {};
  case Member::Element:
    return {};
  case Member::Child:
  case Member::SlicedChild:
  case Member::Slice:
  case Member::View:
  case Member::StridedView:
  case Member::MaybeCopy:
  case Member::Fresh:
    return arrayFrom(Taken);
  default:
    break;
  }
  if (Path.Gives == Member::Storage && Object.Of.IsBufferView)
    note(Event::StorageTaken, Node, {Object});
  Value Given = valueOfMember(Object, Path.Gives, sourceAt(Node), Node.getType(), Lib,
                              Out.Read[Object.Of.Id]);
  // A caller that hands over a bare buffer has chosen to read from its start.
  if (Given.is(Value::Pointer) && Object.is(Value::Storage) && Object.From.At &&
      !Object.From.IsInner && Caller && Lib.profile().Array.ParametersAreRows)
    Given.From = Object.From;
  // The test of a view tells of its parent, and that of any item, of each.
  if (Path.Gives == Member::Layout && Lib.profile().Array.CopiesAreViews &&
      !isOneItem(objectOf(Node), Lib.context()))
    for (const std::string &Whole : {Object.Of.Parent, Object.Of.LaidOutAs})
      Out.Read[Whole].Layout |= !Whole.empty();
  if (Given.is(Value::Extent))
    Given.Axis = axisNamedBy(Node, Written, Body, Lib.context());
  if (Given.hasOwner() && (Path.Gives == Member::Stride || Path.Gives == Member::Strides)) {
    if (const std::optional<int64_t> Axis = axisNamedBy(Node, Written, Body, Lib.context()))
      Out.Read[Object.Of.Id].Axes.insert(*Axis);
    else if (!Body.isTestedForNull(&Node))
      Out.Read[Object.Of.Id].Layout = true;
  }
  if (Given.knownOffset() && isNeverRun(&Node, Body, Lib.context()))
    Out.Read[Object.Of.Id].OffsetTested = true;
  Given.InBits = (Given.InBits || Path.InBits) && !pointsToSignedBytes(Node.getType());
  const bool GivesChars = Lib.context().hasSameUnqualifiedType(
      Node.getType()->isPointerType() ? Node.getType()->getPointeeType() : Node.getType(),
      Lib.context().CharTy);
  Given.HasUnslicedBytes |= Path.HasUnslicedBytes || (Path.HasUnslicedChars && GivesChars);
  // In an instance, the type that is asked for may be that of the elements.
  if (Path.StepsByItsType && !Definition.isTemplateInstantiation() && Given.is(Value::Pointer) &&
      widthOf(Node.getType(), Lib) == 1)
    Given.MovedAsBytes = Given.From;
  if (Path.InBytes && Given.Unit)
    Given.Unit = OffsetUnit::Bytes;
  // Such an accessor adds the offset to a buffer that cannot take it so.
  if (Given.is(Value::Pointer) && Object.is(Value::Array) && Path.Gives == Member::Data &&
      (Given.InBits || Given.takesNoOffset())) {
    Value Base = Given;
    Base.Applied = 0;
    const Value Offset{.What = Value::Number,
                       .Terms = {{Object.Of, OffsetUnit::Elements, sourceAt(Node)}}};
    note(Event::Added, Node, {Base, Offset}).Width = widthOf(Node.getType(), Lib);
    return {};
  }
  return Given;
}

Value Frame::arrayFrom(const Step &Taken) {
  const Member What = Taken.Path.Gives;
  const Owner &Parent = Taken.Object.Of;
  Value Made = arrayAt(Taken.Node);
  if (!Made.is(Value::Array))
    return {};
  Made.Of.HasNoOffset = What == Member::Fresh;
  Made.Of.IsGiven = What == Member::StridedView;
  Made.Of.IsTemporary = (What == Member::Fresh ||
                         (What == Member::MaybeCopy && !Out.readingsOf(Parent).mindsStrides())) &&
                        Taken.Node.getType()->isRecordType();
  if (What == Member::MaybeCopy || Taken.Path.KeepsStrides) {
    Made.Of.IsGiven = Parent.IsGiven && Taken.Path.KeepsStrides &&
                      !choosesLayout(*Invocation::of(&Taken.Node)) &&
                      !Out.readingsOf(Parent).mindsStrides();
    Made.Of.LaidOutAs = Parent.LaidOutAs.empty() ? Parent.Id : Parent.LaidOutAs;
  }
  if (What == Member::Fresh) {
    std::vector<Value> Related = {Made, Taken.Object};
    llvm::append_range(Related, Taken.Arguments);
    noteAlike(Related);
  } else if (What != Member::MaybeCopy && Taken.Object.is(Value::Array)) {
    Made.Of.Parent = Parent.Id;
    Made.Of.ParentName = Parent.Name;
    Made.Of.IsChild = What == Member::Child && !Parent.HasNoOffset;
    Made.Of.HasParentsRows = Taken.Path.HasParentsRows;
    Made.Of.HoldsParentsOffset = What == Member::SlicedChild || What == Member::Slice;
    // Two spellings of one child are not told from two children.
    Made.Of.IsAnonymous = What != Member::Child;
  }
  return Made;
}

void Frame::applyArgument(const Step &Taken, size_t Which) {
  const PathArgument &Role = Taken.Path.Arguments[Which];
  const Value &Amount = Taken.Arguments[Which];
  const Expr *Written = Taken.Written[Which];
  Value Subject = Role.Of ? Taken.Arguments[*Role.Of] : Taken.Object;
  const bool MakesView = Taken.Path.Gives == Member::View;
  // A view of the array itself keeps its offset by default.
  if (MakesView && Subject.is(Value::Array) && isa<CXXDefaultArgExpr>(Written))
    return;
  if (Subject.is(Value::Array) || Subject.is(Value::Storage)) {
    if (Subject.is(Value::Array)) {
      Subject.From = sourceAt(Taken.Node);
      Subject.Applied = Role.What == PathArgument::Index;
    }
    Subject.What = MakesView ? Value::Storage : Value::Pointer;
  }
  if (Role.What == PathArgument::Index && Amount.Counter)
    Out.Read[Subject.Of.Id].Rows.insert(Amount.Counter);
  std::vector<Value> Operands = {Subject, Amount};
  llvm::append_range(Operands, Taken.Arguments);
  Event &Added = note(MakesView ? Event::Viewed : Event::Added, Taken.Node, Operands);
  Added.Amount = Written;
  Added.Unit = Taken.Path.InBytes ? OffsetUnit::Bytes : OffsetUnit::Elements;
  // Of a buffer that is not known, the elements may be bytes.
  if (Taken.Path.InBytes && !Taken.Path.Spelling.empty() && !Subject.hasOwner())
    Added.Unit.reset();
  Added.CountsBits = Taken.Path.InBits;
  Added.IsByCallee = true;
  if (!Subject.is(Value::Pointer))
    return;
  if (Amount.Counter && Amount.termOf(Subject.Of))
    Out.Read[Subject.Of.Id].Rows.insert(Amount.Counter);
  Operands.front() = shifted(Subject, Amount, false);
  Event &Used = note(Event::Addressed, Taken.Node, Operands);
  Used.Amount = Written;
  Used.CountsBits = Taken.Path.InBits;
}

} // namespace ndmigrate
