#include "checkers/nd4j/DropRepairs.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/collect/Uses.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/flow/OffsetExtents.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Whether the type is that of a const array, or of a pointer to one.
bool isOfConstArray(QualType Type) {
  return (Type->isPointerType() ? Type->getPointeeType() : Type).isConstQualified();
}

/// A parameter's name holds all through the function, unless a local or a lambda hides it.
const ParmVarDecl *parameterHolding(const Owner &Array, const BodyTree &Body) {
  for (const ParmVarDecl *Param : Body.function()->parameters())
    if (idOfArray(Param) == Array.Id && llvm::none_of(Body.nodes(), [&](const Stmt *Node) {
          const auto *Statement = dyn_cast<DeclStmt>(Node);
          return isa<LambdaExpr>(Node) ||
                 (Statement && llvm::any_of(Statement->decls(), [&](const Decl *Each) {
                    return isa<NamedDecl>(Each) &&
                           cast<NamedDecl>(Each)->getDeclName() == Param->getDeclName();
                  }));
        }))
      return Param;
  return nullptr;
}

std::string memberOf(const ParmVarDecl &Array, StringRef Member) {
  const bool IsObject =
      Array.getType().getNonReferenceType()->getAsRecordDecl() == heldRecord(Array.getType());
  return (Array.getName() + (IsObject ? "." : "->") + Member).str();
}

void addOffset(const Value &Pointer, const Event &Harm, const ParmVarDecl &Array,
               const FunctionEvents &Function, const Paths &Table, Fault &Into) {
  const AccessPath *Offset = Table.giving(Member::ElementOffset, heldRecord(Array.getType()));
  const bool CountsRows =
      Harm.CountsBits || (Harm.What == Event::Accessed && !Pointer.InBits && Pointer.IsTyped);
  const std::optional<Range> Row =
      Locator(Array.getASTContext(), Into.At).writtenRangeOf(Harm.Amount->getSourceRange());
  // A caller may have added the offset to any other number.
  const bool IsShownRow = Function.readingsOf(Pointer.Of).Rows.contains(Harm.Operands[1].Counter);
  if (!Offset || !CountsRows || !IsShownRow || !Row ||
      variableOf(Harm.Amount) != Harm.Operands[1].Counter || !Harm.Operands[1].Counter ||
      Harm.Operands[1].IsMoved)
    return;
  Into.Other = memberOf(Array, Offset->Name + (Offset->IsField ? "" : "()")) + " + " +
               variableOf(Harm.Amount)->getNameAsString();
  Into.Repair = {{*Row, Into.Other}};
}

void takeOwnData(const Value &Pointer, const Event &Call, const ParmVarDecl &Array,
                 const Library &Lib, Fault &Into) {
  const Accessor &Data = Lib.profile().Array.Data;
  const Expr &Base = *Pointer.From.At;
  const bool IsArgument = llvm::any_of(Invocation::of(Call.At)->Arguments, [&](const Expr *Each) {
    return Each->IgnoreParenCasts() == &Base;
  });
  const bool HasLength = llvm::any_of(Call.Operands, [&](const Value &Each) {
    return Each.is(Value::Extent) && Each.Of == Pointer.Of;
  });
  const std::optional<Range> Whole =
      Locator(Lib.context(), Into.At).writtenRangeOf(Base.getSourceRange());
  if (Data.name().empty() || !IsArgument || !HasLength || !Whole ||
      !Base.getType()->isVoidPointerType())
    return;
  Into.Other = memberOf(Array, Data.Spelling);
  Into.Repair = {{*Whole, Into.Other}};
}

/// For a library that access paths describe, where only the use shows what is meant.
void repairUse(const Value &Pointer, const Event &Harm, const FunctionEvents &Function,
               const FunctionCache &Functions, Fault &Into) {
  const ParmVarDecl *Array = parameterHolding(Pointer.Of, *Function.Body);
  const bool HasOtherUse = llvm::any_of(Function.Events, [&](const Event &Each) {
    return Each.At != Harm.At && llvm::any_of(Each.Operands, [&](const Value &Other) {
             return Other.From.At == Pointer.From.At;
           });
  });
  if (!Array || HasOtherUse || Harm.isInner() || Pointer.Of.IsChild || Into.At.isMacroID() ||
      Function.Body->function()->isTemplateInstantiation())
    return;
  const bool StaysAsItIs =
      Function.Body->isFixed(Array) && isOfConstArray(Array->getType().getNonReferenceType());
  if (!StaysAsItIs && !Function.Body->isWithin(Pointer.From.At, Harm.At))
    return;
  if (Harm.What == Event::Called && !Function.readingsOf(Pointer.Of).Offset)
    takeOwnData(Pointer, Harm, *Array, Functions.library(), Into);
  else if (Harm.Amount)
    addOffset(Pointer, Harm, *Array, Function, Functions.paths(), Into);
}

/// For an array with a storage class and a data accessor beside it.
struct AccessorRepair {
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
    return isOfConstArray(Array.IgnoreImpCasts()->getType());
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

  const FunctionEvents &Function;
  const Library &Lib;
};

} // namespace

void repairDroppedOffset(const Value &Pointer, const Event &Harm, const FunctionEvents &Function,
                         const FunctionCache &Functions, Fault &Into) {
  const AccessorRepair ByAccessor{Function, Functions.library()};
  if (Functions.library().profile().Array.CopiesAreViews)
    repairUse(Pointer, Harm, Function, Functions, Into);
  else if (!ByAccessor.mayGetOffsetElsewhere(Pointer))
    ByAccessor.addRepair(Pointer, Into);
}

} // namespace ndmigrate
