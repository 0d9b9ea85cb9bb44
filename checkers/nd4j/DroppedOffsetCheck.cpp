#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/collect/Uses.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/flow/OffsetExtents.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"
#include "checkers/profile/NameHints.h"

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

class DropFinder {
public:
  DropFinder(const FunctionEvents &Function, const Library &Lib) : Function(Function), Lib(Lib) {}

  Faults find() {
    for (const Event &Each : Function.Events)
      if (Each.What == Event::Accessed)
        readAccess(Each);
      else if (Each.What == Event::Called && !Each.IsFollowed)
        readCall(Each);
      else if (Each.What == Event::Viewed)
        readView(Each);
      else if (Each.What == Event::StorageTaken && !Each.isInner())
        readUnwrapping(Each);
    readWrappedBuffers();
    return Found;
  }

private:
  /// A function that asks whether the offset is zero knows what it is doing.
  bool isSuspect(const Value &Pointer) const {
    return Pointer.isBareBase() && !Pointer.From.IsInner &&
           !Function.readingsOf(Pointer.Of).OffsetTested;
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
    const Readings Read = Function.readingsOf(Pointer.Of);
    const bool ByOwnShape = Index.is(Value::Index) && Index.Of == Pointer.Of;
    // A lone parameter may well count from the start of the storage.
    const bool MayBeAbsolute = !Read.Shape && Access.Amount && !Access.isInner() &&
                               (isa_and_nonnull<ParmVarDecl>(variableOf(Access.Amount)) ||
                                isa<MemberExpr>(Access.Amount->IgnoreParenImpCasts()));
    // An index from out of sight may hold the offset that the function reads.
    if (Read.Offset && Access.Amount && !Access.isInner() && Index.is(Value::Unknown))
      return;
    if (!Read.Shape && readsHeader(Access))
      return;
    if (isSuspect(Pointer) && (ByOwnShape || (!Read.StorageLength && !MayBeAbsolute)))
      reportBase(Pointer, Access);
  }

  void readCall(const Event &Call) {
    const Invocation Invoked = *Invocation::of(Call.At);
    if (Invoked.Callee && Invoked.Callee->isVariadic())
      return;
    const bool HasSomeShape = llvm::any_of(Invoked.Arguments, [&](const Expr *Each) {
      const VarDecl *Param = Invoked.parameterFor(Each);
      return Param && hintsOf(Param->getName(), Lib.profile().Names).Shape;
    });
    for (const Value &Pointer : Call.Operands) {
      if (!isSuspect(Pointer))
        continue;
      const Readings Read = Function.readingsOf(Pointer.Of);
      const bool HasShape = llvm::any_of(Call.Operands, [&](const Value &Other) {
        return Other.is(Value::Shape) && Other.Of == Pointer.Of;
      });
      const bool HasOffset =
          llvm::any_of(Call.Operands, [](const Value &Other) { return !Other.Terms.empty(); });
      // Beside the pointer, such a function may pass a count that it took from the shape.
      const bool MayHaveExtent = Read.Shape && Call.Operands.size() > 1;
      // An interop buffer has no shape of its own, so any shape in the call is meant for it.
      const bool HasLooseShape = HasSomeShape && Pointer.Of.IsInterop && !Read.Offset;
      const bool MeansElements =
          HasShape || (!Read.StorageLength && (MayHaveExtent || HasLooseShape));
      if (MeansElements && !HasOffset)
        reportBase(Pointer, Call);
    }
  }

  void reportBase(const Value &Pointer, const Event &Harm) {
    if (!Reported.insert(Pointer.From.At).second)
      return;
    Found.push_back({BaseAsData,
                     Pointer.From.At->getBeginLoc(),
                     Pointer.Of.Name,
                     "",
                     {},
                     Harm.At->getExprLoc()});
    if (!mayGetOffsetElsewhere(Pointer))
      addRepair(Pointer, Found.back());
  }

  /// If some other use of this pointer adds the offset, the repair would double it there.
  bool mayGetOffsetElsewhere(const Value &Pointer) const {
    const Stmt *User = Function.Body->parentOf(Function.Body->outermostOf(Pointer.From.At));
    return Function.readingsOf(Pointer.Of).Offset &&
           llvm::none_of(Function.Events, [&](const Event &Call) {
             return Call.What == Event::Called && Call.At == User &&
                    llvm::none_of(Call.Operands, [&](const Value &Other) {
                      return !Other.Terms.empty() || Other.is(Value::Unknown) ||
                             Other.is(Value::Array);
                    });
           });
  }

  /// "x->storage()->base<T>()" becomes "x->data<T>()".
  void addRepair(const Value &Pointer, Fault &Into) const {
    const MemberAccess Base = Lib.accessOf(Pointer.From.At);
    const MemberAccess Storage = Base.Object ? Lib.accessOf(bare(Base.Object)) : MemberAccess();
    if (!Storage.is(LibraryClass::Array, Member::Storage) || !Storage.Object || Pointer.OnDevice ||
        Function.Body->function()->isTemplateInstantiation())
      return;
    const auto &Call = cast<CallExpr>(*Pointer.From.At);
    const bool IsTyped = likelyCallee(Call)->getName() == Lib.profile().Storage.TypedBase.name();
    const Locator Places(Lib.context(), Into.At);
    const auto Names =
        Places.writtenRangeOf({bare(Base.Object)->getExprLoc(), Call.getCallee()->getExprLoc()});
    const auto Whole = Places.writtenRangeOf(Call.getSourceRange());
    if (!Names || !Whole || !fitsConst(Call, *Storage.Object) ||
        !isOnlyUsedWithExtent(Call, *Storage.Object, *Function.Body, Lib))
      return;
    const ArrayProfile &Array = Lib.profile().Array;
    const StringRef Object = Places.text({Whole->Begin, Names->Begin}),
                    Rest = Places.text({Names->End, Whole->End});
    if (!IsTyped || mayWriteTypedData(Call.getType())) {
      const std::string Accessor = (IsTyped ? Array.TypedData : Array.Data).name().str();
      Into.Repair = {{*Names, Accessor}};
      Into.Other = (Object + Accessor + Rest).str();
      return;
    }
    const StringRef Element = Rest.split('<').second.rsplit('>').first;
    Into.Other = (llvm::Twine("static_cast<") + (isConst(*Storage.Object) ? "const " : "") +
                  Element + "*>(" + Object + Array.Data.Spelling + ")")
                     .str();
    Into.Repair = {{*Whole, Into.Other}};
  }

  /// The typed accessor links for some types only; a template does not show which it is given.
  bool mayWriteTypedData(QualType Pointer) const {
    return Lib.profile().Array.WritesTypedData &&
           (!Pointer->isDependentType() && hasTypedAccessor(Pointer->getPointeeType(), Lib));
  }

  static bool isConst(const Expr &Array) {
    const QualType Type = Array.IgnoreImpCasts()->getType();
    return (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
  }

  /// A const array gives a pointer to const, where its storage gave a writable one.
  bool fitsConst(const Expr &Pointer, const Expr &Array) const {
    if (!isConst(Array))
      return true;
    const Expr *Outer = Function.Body->outermostOf(&Pointer);
    const auto Call = Invocation::of(Function.Body->parentOf(Outer));
    const VarDecl *Target = Call ? Call->parameterFor(Outer) : Function.Body->initialisedBy(Outer);
    return Target && Target->getType()->isPointerType() &&
           Target->getType()->getPointeeType().isConstQualified();
  }

  void readView(const Event &View) {
    const Value &Storage = View.Operands[0], &Offset = View.Operands[1];
    const bool IsBareStorage = Storage.is(Value::Storage) && Storage.Applied == 0 &&
                               !Storage.Of.HasNoOffset && !Storage.From.IsInner;
    const bool MindsOffset = Function.readingsOf(Storage.Of).Offset || Offset.knownOffset();
    // The boundary passes an interop buffer's offset beside it. A buffer view has a finding of its
    // own.
    const bool IsInteropsAffair =
        Storage.Of.IsInterop && (Storage.Of.IsBufferView || !Offset.is(Value::Null));
    if (IsBareStorage && !MindsOffset && !IsInteropsAffair &&
        !namesFunction(Lib.settings().Keep, qualifiedName(*Function.Body->function())))
      Found.push_back(faultAt(ViewForgetsParent, View, Storage.Of, {}));
  }

  void readUnwrapping(const Event &Taken) {
    const Owner &View = Taken.Operands[0].Of;
    const Readings Read = Function.readingsOf(View);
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
      for (const Fault &Found : DropFinder(*Function, Unit.Lib).find()) {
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
