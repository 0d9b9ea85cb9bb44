#include "checkers/analysis/collect/Uses.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/nd4j/DropRepairs.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"
#include "checkers/profile/NameHints.h"

#include "checkers/analysis/flow/LibraryValues.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr Wording BaseAsData{
    "data pointer ignores the offset of '%0'; a view would read the wrong elements", "",
    "it is used as the array's elements here"};
constexpr Wording ViewForgetsParent{"view of the storage of '%0' leaves its offset behind; if '%0' "
                                    "is a view itself, this one has the wrong elements",
                                    "", "the view is made here"};
constexpr Wording BufferViewUnwrapped{
    "only the storage of the buffer view '%0' is used; the offset that it was made with is lost"};
constexpr Wording ChildWithoutParent{"'%1' is read at the rows of its parent '%0', without the "
                                     "parent's offset; a view would read the wrong elements",
                                     "", "it is read here"};

constexpr Wording BytesFromStart{"bytes of '%0' are measured from its first bound, but taken from "
                                 "the start of their buffer; a view would read the wrong ones",
                                 "the buffer is read here", "it is used here"};

/// With or without a step, as in "cursor->at++".
bool isParameterOrField(const Expr &Index) {
  const Expr *Named = Index.IgnoreParenImpCasts();
  if (const auto *Step = dyn_cast<UnaryOperator>(Named); Step && Step->isIncrementDecrementOp())
    Named = Step->getSubExpr()->IgnoreParens();
  return isa_and_nonnull<ParmVarDecl>(variableOf(Named)) || isa<MemberExpr>(Named);
}

class DropFinder {
public:
  DropFinder(const FunctionEvents &Function, UnitAnalysis &Unit)
      : Function(Function), Unit(Unit), Lib(Unit.Lib) {}

  Faults find() {
    for (const Event &Each : Function.Events)
      if (Each.What == Event::Accessed)
        readAccess(Each);
      else if (Each.What == Event::Called && !Each.IsFollowed)
        readCall(Each);
      else if (Each.What == Event::Bundled)
        readBundle(Each);
      else if (Each.What == Event::Addressed)
        readAddressing(Each);
      else if (Each.What == Event::Stored && !Each.isInner())
        readStore(Each);
      else if (Each.What == Event::Viewed)
        readView(Each);
      else if (Each.What == Event::StorageTaken && !Each.isInner())
        readUnwrapping(Each);
    for (const Event &Each : Function.Events)
      if (Each.What == Event::Accessed || Each.What == Event::Addressed ||
          (Each.What == Event::Called && !Each.IsFollowed))
        readChildren(Each);
    readWrappedBuffers();
    return Found;
  }

private:
  /// A function that asks whether the offset is zero knows what it is doing.
  bool isSuspect(const Value &Pointer) const {
    return Pointer.isBareBase() && !Pointer.From.IsInner && !isOutput(Pointer.Of) &&
           !Unit.asks(Function, Pointer.Of.Id, &Readings::OffsetTested) &&
           !isTestedByCaller(Pointer.Of);
  }

  /// A method that is called where the offset is tested has it from the same constructor.
  bool isTestedByCaller(const Owner &Array) const {
    return Array.Constructor && llvm::any_of(Unit.callersInFileOf(*Function.Body->function()),
                                             [&](const FunctionEvents *Caller) {
                                               return Caller->readingsOf(Array).OffsetTested;
                                             });
  }

  bool isFilledByItsClass(const Decl *Field) const {
    return Field && llvm::any_of(Unit.methodsBeside(*Field), [&](const FunctionEvents *Method) {
             return Method->FilledKeepers.contains(Field);
           });
  }

  /// One that was just computed, is being put together, or is kept with some that are.
  bool isOutput(const Owner &Array) const {
    return Lib.profile().Array.OutputsAreFresh &&
           (Array.Origin.IsComputed || Function.Filled.contains(Array.Id) ||
            isFilledByItsClass(Array.Origin.Keeper));
  }

  /// Whether the event writes through the pointer, in a library whose outputs have no offset.
  bool fillsOutput(const Event &Use, const Value &Pointer) const {
    if (!Lib.profile().Array.OutputsAreFresh)
      return false;
    const std::optional<Invocation> Call = Invocation::of(Use.At);
    if (!Call)
      return (Use.What == Event::Stored && !Use.At->getType()->getPointeeType().isNull() &&
              !Use.At->getType()->getPointeeType().isConstQualified()) ||
             Function.Body->mayModify(Use.At) ||
             (Use.isInner() && !Use.At->getType().isConstQualified());
    const ArrayRef<Value> Given = ArrayRef(Use.Operands).take_back(Call->Arguments.size());
    return llvm::any_of(llvm::zip(Given, Call->Arguments), [&](const auto &Both) {
      const QualType Pointee = std::get<1>(Both)->getType()->getPointeeType();
      return std::get<0>(Both).From.At == Pointer.From.At && !Pointee.isNull() &&
             !Pointee.isConstQualified();
    });
  }

  /// Whether the number is known to count from the array's first element.
  bool isRow(const Value &Index, const Owner &Array) const {
    const Readings &Read = Function.readingsOf(Array);
    return Index.Counter && (Read.Rows.contains(Index.Counter) ||
                             (Lib.profile().Array.ParametersAreRows && !Read.Offset));
  }

  /// Whether a caller in the file has added an offset to the parameter that the number counts with.
  bool getsOffsetFromCaller(const Value &Number) const {
    const auto *Param = dyn_cast_or_null<ParmVarDecl>(Number.Counter);
    const auto IsToParam = [&](const Handover &Given) { return Given.isTo(*Param); };
    return Param && Lib.profile().Array.ParametersAreRows &&
           llvm::any_of(Unit.callersInFileOf(*Function.Body->function()),
                        [&](const FunctionEvents *Caller) {
                          return llvm::any_of(Caller->OffsetsHanded, IsToParam);
                        });
  }

  /// A helper that reads the array's offset may add it to what it gives a lambda.
  bool getsOffsetFromHelper(const Value &Pointer) const {
    return isa_and_nonnull<ParmVarDecl>(Pointer.Counter) &&
           Pointer.Counter->getDeclContext() != Function.Body->function() &&
           isLambdaCallOperator(Pointer.Counter->getDeclContext()) &&
           !Function.readingsOf(Pointer.Of).Rows.contains(Pointer.Counter) &&
           Unit.asks(Function, Pointer.Of.Id, &Readings::Offset);
  }

  /// Null unless the function is a constructor that keeps the pointer.
  const Decl *fieldKeeping(const Value &Pointer) const {
    for (const auto &[Field, Held] : Function.Kept)
      if (Held.From.At == Pointer.From.At)
        return Field;
    return nullptr;
  }

  /// For a constructor that keeps the base: its helper may keep the offset, its caller may test it,
  /// or the callers of a method may give that one whole offsets.
  bool isMindedByClass(const Decl &Field, const Owner &Array) const {
    const auto TestsOffset = [&](const FunctionEvents *Caller) {
      return llvm::any_of(Caller->Handed, [&](const Handover &Given) {
        return Given.Callee->getCanonicalDecl() == Function.Body->function()->getCanonicalDecl() &&
               Caller->readingsOf(Given.Array).OffsetTested;
      });
    };
    const auto TakesOffset = [&](const FunctionEvents *Method) {
      return Method != &Function && offsetParameterOf(*Method->Body->function(), Lib) != NoParam &&
             llvm::any_of(Method->Body->nodes(),
                          [&](const Stmt *Node) { return ownFieldOf(Node) == &Field; });
    };
    return Unit.asks(Function, Array.Id, &Readings::Offset) ||
           llvm::any_of(Unit.callersInFileOf(*Function.Body->function()), TestsOffset) ||
           llvm::any_of(Unit.methodsBeside(Field), TakesOffset);
  }

  /// Beside a pointer that is moved by an offset, the base is where a walk up to that one starts.
  bool isAlsoMovedByOffset(const Value &Pointer) const {
    return Lib.profile().Array.ParametersAreRows &&
           llvm::any_of(Function.Events, [&](const Event &Each) {
             return Each.What == Event::Added && Each.Operands[0].From.At == Pointer.From.At &&
                    !Each.Operands[1].Terms.empty() && !Each.Operands[1].knownOffset();
           });
  }

  static bool hasExtentOf(const Event &Call, const std::string &ArrayId) {
    return llvm::any_of(Call.Operands, [&](const Value &Each) {
      return Each.measures(ArrayId) || (Each.is(Value::Shape) && Each.Of.Id == ArrayId);
    });
  }

  void readAddressing(const Event &Use) {
    const Value &Pointer = Use.Operands[0], &Index = Use.Operands[1];
    const bool IsKnown =
        Index.is(Value::Null) || Index.is(Value::Number) || isRow(Index, Pointer.Of);
    if (IsKnown && !Function.readingsOf(Pointer.Of).StorageLength && isSuspect(Pointer))
      reportBase(Pointer, Use);
  }

  void readBundle(const Event &Bundle) {
    for (const Value &Pointer : Bundle.Operands)
      if (const Readings &Read = Function.readingsOf(Pointer.Of);
          !Read.Offset && !Read.StorageLength &&
          (Pointer.IsTyped || Pointer.InBits || hasExtentOf(Bundle, Pointer.Of.Id)) &&
          isSuspect(Pointer))
        reportBase(Pointer, Bundle);
  }

  /// Bytes that another buffer indexes start at that one's first item.
  void readUnslicedBytes(const Event &Call) {
    for (const Value &Bytes : Call.Operands)
      if (Bytes.is(Value::Pointer) && Bytes.takesNoOffset() && !Bytes.IsMoved &&
          !Bytes.From.IsInner &&
          llvm::any_of(Call.Operands,
                       [&](const Value &Each) {
                         return Each.IsDistance && Each.LoadedFrom == Bytes.Of.Id;
                       }) &&
          llvm::none_of(Call.Operands,
                        [&](const Value &Each) {
                          return !Each.IsDistance && Each.LoadedFrom == Bytes.Of.Id;
                        }) &&
          !fillsOutput(Call, Bytes))
        Found.push_back(faultAt(BytesFromStart, Call, Bytes.Of, Bytes.From));
  }

  void readStore(const Event &Store) {
    Value Stored = Store.Operands[0];
    const Readings &Read = Function.readingsOf(Stored.Of);
    if (Read.Offset || Read.StorageLength)
      return;
    // A helper's result is judged where it is used.
    if (isa_and_nonnull<ReturnStmt>(Function.Body->parentOf(Store.At)) &&
        !Unit.callersInFileOf(*Function.Body->function()).empty())
      return;
    if (Stored.is(Value::List) && Stored.Items->Gives != Member::Child)
      Stored.What = Value::Storage;
    if (Store.IntoArray && !Stored.is(Value::List)) {
      if (mayBeOfView(Stored))
        Found.push_back(faultAt(ViewForgetsParent, Store, Stored.Of, {}));
      return;
    }
    const Decl *Field = fieldKeeping(Stored);
    const bool IsForElements = Stored.IsTyped || isRow(Stored, Stored.Of) ||
                               (Field && Stored.InBits) ||
                               (Read.Extent && (Field || isa<BinaryOperator>(Store.At)));
    if (IsForElements && isSuspect(Stored) && !(Field && isMindedByClass(*Field, Stored.Of)))
      reportBase(Stored, Store);
  }

  void readChildren(const Event &Use) {
    for (const Value &Pointer :
         ArrayRef(Use.Operands).take_front(Use.What == Event::Called ? Use.Operands.size() : 1)) {
      const Owner &Child = Pointer.Of;
      if (!Pointer.is(Value::Pointer) || !Child.IsChild || Pointer.HasParentsOffset ||
          Pointer.IsShifted || Pointer.takesNoOffset())
        continue;
      const bool PassesOffset =
          Use.What == Event::Called &&
          llvm::any_of(Use.Operands, [](const Value &Each) { return !Each.Terms.empty(); });
      const bool IsAtUnknownPlace = Use.What == Event::Addressed &&
                                    Use.Operands[1].is(Value::Unknown) && !Use.Operands[1].Counter;
      const bool MeansRows =
          (Child.HasParentsRows && Pointer.Counter && !Function.readingsOf(Child.Parent).Offset &&
           !getsOffsetFromCaller(Pointer)) ||
          Function.readingsOf(Child.Parent).Rows.contains(Pointer.Counter) ||
          (Use.What != Event::Accessed && hasExtentOf(Use, Child.Parent));
      if (MeansRows && !PassesOffset && !IsAtUnknownPlace && !Pointer.From.IsInner &&
          !fillsOutput(Use, Pointer) &&
          !Unit.asks(Function, Child.Parent, &Readings::OffsetTested) &&
          Reported.insert(Pointer.From.At).second)
        Found.push_back({ChildWithoutParent,
                         Pointer.From.At->getBeginLoc(),
                         Child.ParentName,
                         Child.Name,
                         {},
                         Use.At->getExprLoc()});
    }
  }

  bool mayBeOfView(const Value &Storage) const {
    return Storage.hasOwner() && Storage.Applied == 0 && !Storage.IsShifted &&
           !Storage.Of.HasNoOffset && !Storage.HasUnslicedBytes && !Storage.From.IsInner &&
           !isOutput(Storage.Of) && !Unit.asks(Function, Storage.Of.Id, &Readings::OffsetTested);
  }

  /// A read at a fixed distance from the storage's start.
  bool readsHeader(const Event &Access) const {
    if (Access.isInner() || Function.Body->mayModify(Access.At))
      return false;
    const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Access.At);
    const Expr *Start =
        Subscript ? Subscript->getBase() : cast<UnaryOperator>(Access.At)->getSubExpr();
    if (const VarDecl *Local = variableOf(Start->IgnoreParenCasts());
        Function.Body->isFixed(Local) && Local->getInit())
      Start = Local->getInit();
    return Start->IgnoreParenCasts() == Access.Operands[0].From.At &&
           (!Access.Amount || constantOf(Access.Amount, Lib.context()));
  }

  void readAccess(const Event &Access) {
    const Value &Pointer = Access.Operands[0], &Index = Access.Operands[1];
    const Readings &Read = Function.readingsOf(Pointer.Of);
    const bool ByOwnShape = Index.is(Value::Index) && Index.Of == Pointer.Of;
    if (isRow(Index, Pointer.Of) && !Read.StorageLength && isSuspect(Pointer))
      return reportBase(Pointer, Access);
    // A lone parameter may well count from the start of the storage.
    const bool MayBeAbsolute =
        !Read.Shape && Access.Amount && !Access.isInner() && isParameterOrField(*Access.Amount);
    // An index from out of sight may hold the offset that the function reads.
    if (Read.Offset && Access.Amount && !Access.isInner() && Index.is(Value::Unknown))
      return;
    if (!Read.Shape && !Lib.profile().Array.ParametersAreRows && readsHeader(Access))
      return;
    if (isSuspect(Pointer) && (ByOwnShape || (!Read.StorageLength && !MayBeAbsolute)))
      reportBase(Pointer, Access);
  }

  void readCall(const Event &Call) {
    const Invocation Invoked = *Invocation::of(Call.At);
    if (Invoked.Callee && Invoked.Callee->isVariadic())
      return;
    readUnslicedBytes(Call);
    const bool HasObject = llvm::any_of(
        Invoked.Arguments, [](const Expr *Each) { return Each->getType()->isRecordType(); });
    const bool HasSomeShape = llvm::any_of(Invoked.Arguments, [&](const Expr *Each) {
      const VarDecl *Param = Invoked.parameterFor(Each);
      return Param && hintsOf(Param->getName(), Lib.profile().Names).Shape;
    });
    for (const Value &Pointer : Call.Operands) {
      if (!isSuspect(Pointer))
        continue;
      const Readings &Read = Function.readingsOf(Pointer.Of);
      const bool HasShape = llvm::any_of(Call.Operands, [&](const Value &Other) {
        return Other.is(Value::Shape) && Other.Of == Pointer.Of;
      });
      const bool HasOffset =
          llvm::any_of(Call.Operands, [](const Value &Other) { return !Other.Terms.empty(); });
      // A count that the function has worked out may come from the shape.
      const bool MayHaveExtent =
          hasExtentOf(Call, Pointer.Of.Id) || Call.Copies || isRow(Pointer, Pointer.Of) ||
          ((Pointer.IsTyped || Pointer.InBits) && Call.Operands.size() > 1) ||
          (Read.Shape &&
           llvm::any_of(llvm::zip(Call.Operands, Invoked.Arguments), [&](const auto &Both) {
             const auto &[Given, Written] = Both;
             return &Given != &Pointer && !isa_and_nonnull<ParmVarDecl>(variableOf(Written));
           }));
      // An interop buffer has no shape of its own, so any shape in the call is meant for it.
      const bool HasLooseShape = HasSomeShape && Pointer.Of.IsInterop && !Read.Offset;
      const bool MeansElements =
          HasShape || (!Read.StorageLength && (MayHaveExtent || HasLooseShape));
      // An object may carry the offset that the function reads.
      if (MeansElements && !HasOffset && !(HasObject && Read.Offset && !HasShape))
        reportBase(Pointer, Call);
    }
  }

  void reportBase(const Value &Pointer, const Event &Harm) {
    if (fillsOutput(Harm, Pointer) || getsOffsetFromCaller(Pointer) ||
        getsOffsetFromHelper(Pointer) || isAlsoMovedByOffset(Pointer) ||
        !Reported.insert(Pointer.From.At).second)
      return;
    Found.push_back({BaseAsData,
                     Pointer.From.At->getBeginLoc(),
                     Pointer.Of.Name,
                     "",
                     {},
                     Harm.At->getExprLoc()});
    repairDroppedOffset(Pointer, Harm, Function, Unit.Functions, Found.back());
  }

  /// An array that is sliced in place is mostly a copy, of one that is not known.
  bool mindsOffsetInPlace(const Event &View) const {
    return View.At->getType()->isVoidType() &&
           (getsOffsetFromCaller(View.Operands[1]) ||
            llvm::any_of(llvm::make_second_range(Function.Read),
                         [](const Readings &Each) { return Each.Offset || Each.OffsetTested; }));
  }

  void readView(const Event &View) {
    const Value &Storage = View.Operands[0], &Offset = View.Operands[1];
    const bool IsOfWholeStorage = llvm::any_of(View.Operands, [&](const Value &Each) {
      return Each.is(Value::StorageLength) && Each.Of == Storage.Of;
    });
    const bool MindsOffset = Function.readingsOf(Storage.Of).Offset || Offset.knownOffset() ||
                             IsOfWholeStorage || mindsOffsetInPlace(View);
    // The boundary passes an interop buffer's offset beside it. A buffer view has a finding of its
    // own.
    const bool IsInteropsAffair =
        Storage.Of.IsInterop && (Storage.Of.IsBufferView || !Offset.is(Value::Null));
    if (!MindsOffset && !IsInteropsAffair && mayBeOfView(Storage) &&
        !namesFunction(Lib.settings().Keep, qualifiedName(*Function.Body->function())))
      Found.push_back(faultAt(ViewForgetsParent, View, Storage.Of, {}));
  }

  void readUnwrapping(const Event &Taken) {
    const Owner &View = Taken.Operands[0].Of;
    const Readings &Read = Function.readingsOf(View);
    const Stmt *Parent = Function.Body->parentOf(Function.Body->outermostOf(Taken.At));
    if (!Read.Offset && !Read.Data && !isa_and_nonnull<MemberExpr>(Parent) &&
        !Function.Body->isTestedForNull(Taken.At))
      Found.push_back(faultAt(BufferViewUnwrapped, Taken, View, {}));
  }

  /// An interop buffer made over an array's storage, and passed with that array's shape.
  void readWrappedBuffers() {
    for (const Event &Call : Function.Events)
      if (Call.What == Event::Called && !Call.isInner())
        for (const Value &Buffer : Call.Operands)
          if (const Value *Shape = shapeOfWrapped(Buffer, Call);
              Shape && !Function.readingsOf(Shape->Of).Offset &&
              Reported.insert(Buffer.From.At).second)
            Found.push_back({BaseAsData,
                             Buffer.From.At->getBeginLoc(),
                             Shape->Of.Name,
                             "",
                             {},
                             Call.At->getExprLoc()});
  }

  static const Value *shapeOfWrapped(const Value &Buffer, const Event &Call) {
    if (!Buffer.is(Value::Array) || !Buffer.Of.WrapsBareStorage)
      return nullptr;
    const auto Found = llvm::find_if(Call.Operands, [&](const Value &Each) {
      return Each.is(Value::Shape) && Each.Of.Id == Buffer.Of.Parent;
    });
    return Found == Call.Operands.end() ? nullptr : &*Found;
  }

  const FunctionEvents &Function;
  UnitAnalysis &Unit;
  const Library &Lib;
  std::set<const Expr *> Reported;
  Faults Found;
};

class DroppedOffsetCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const FunctionEvents *Function : flows())
      for (const Fault &Found : DropFinder(*Function, Unit).find()) {
        report(Found);
        // On a note, so that clang-tidy applies it only when asked to with --fix-notes.
        if (!Found.Repair.empty())
          diag(Found.At, "use '%0'", DiagnosticIDs::Note)
              << Found.Other << fixItsOf(Found.At, Found.Repair);
      }
  }
};

const RegisterCheck<DroppedOffsetCheck> Entry({.Name = "nd4j-dropped-offset",
                                               .Needs = {Trigger::ReadsPart},
                                               .FindsBugs = true,
                                               .HasRepair = true});

} // namespace
} // namespace ndmigrate
