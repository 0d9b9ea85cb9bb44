#include "checkers/analysis/flow/OffsetExtents.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/flow/Arrays.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// The values that come from one array's shape or length, or are held against them.
class Extents {
public:
  Extents(const Expr &Array, const BodyTree &Body, const Library &Lib)
      : Body(Body), Lib(Lib), Arrays(Body, Lib), Id(Arrays.identify(&Array)) {
    for (size_t Known = SIZE_MAX; std::exchange(Known, Measured.size()) != Measured.size();)
      for (const Stmt *Node : Body.nodes())
        learnFrom(*Node);
  }

  bool accompanyEachUse(const Expr &Pointer) {
    const Expr *Whole = Body.outermostOf(&Pointer);
    const Stmt *User = Body.parentOf(Whole);
    if (Body.isTestedForNull(&Pointer) || isa_and_nonnull<LambdaExpr, CapturedStmt>(User))
      return true;
    if (const VarDecl *Local = Body.initialisedBy(Whole))
      return accompanyEachUse(*Local);
    if (isa_and_nonnull<ExplicitCastExpr, ConditionalOperator>(User))
      return accompanyEachUse(*cast<Expr>(User));
    if (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(User))
      return isRelative(Subscript->getIdx());
    if (const auto Call = Invocation::of(User))
      return llvm::any_of(Call->Arguments,
                          [&](const Expr *Each) { return Each != Whole && isMeasured(Each); }) &&
             llvm::none_of(Call->Arguments, std::bind_front(&Extents::isOwnData, this)) &&
             addsNothingOfItsOwn(receiverOf(*User));
    if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(User))
      return accompanyOperand(*Whole, *Binary);
    // A pointer that walks up to a bound.
    return isa_and_nonnull<UnaryOperator>(User) && Measured.contains(variableOf(Whole)) &&
           Body.repeaterOf(User);
  }

private:
  /// A call that gets both pointers moves the elements within their storage.
  bool isOwnData(const Expr *Value) const {
    Value = Value->IgnoreParenCasts();
    if (const VarDecl *Local = variableOf(Value); Body.isFixed(Local) && Local->getInit())
      Value = Local->getInit()->IgnoreParenCasts();
    const MemberAccess Access = Lib.accessOf(Value);
    return Access.is(LibraryClass::Array, Member::Data) && Arrays.identify(Access.Object) == Id;
  }

  /// The call itself or, for a view that a migration made, the call that is given the view.
  Invocation receiverOf(const Stmt &Call) const {
    for (const Stmt *Node = &Call; isa_and_nonnull<Expr>(Node); Node = Body.parentOf(Node))
      if (const auto Outer = Invocation::of(Node);
          Outer && !(Outer->Callee && Lib.belongsToLibrary(*Outer->Callee->getDeclContext())))
        return *Outer;
    return *Invocation::of(&Call);
  }

  /// The callee may have the offset in a global, or in a field.
  bool addsNothingOfItsOwn(const Invocation &Call) const {
    if (const FunctionDecl *Definition = Call.Callee ? definitionOf(*Call.Callee) : nullptr;
        Definition && llvm::any_of(BodyTree(*Definition).nodes(), [](const Stmt *Node) {
          const auto *Ref = dyn_cast<DeclRefExpr>(Node);
          const auto *Named = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
          return Named && Named->hasGlobalStorage() && Named->getType()->isIntegerType() &&
                 !Named->getType().isConstQualified();
        }))
      return false;
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
    if (!Method || Method->isStatic() || isa<CXXConstructorDecl>(Method) ||
        Lib.belongsToLibrary(*Method->getParent()))
      return true;
    const auto HoldsNumber = [](const CXXRecordDecl *Class) {
      return llvm::any_of(Class->fields(), [](const FieldDecl *Field) {
        return !Field->getType()->isFloatingType() && !Field->getType()->isBooleanType();
      });
    };
    return !HoldsNumber(Method->getParent()) &&
           Method->getParent()->forallBases([&](auto *Base) { return !HoldsNumber(Base); });
  }

  /// Whether an index counts from the array's first element. One from a table, or with a term from
  /// elsewhere, may hold the offset.
  bool isRelative(const Expr *Index) const {
    Index = Index->IgnoreParenCasts();
    if (const auto *Sum = dyn_cast<BinaryOperator>(Index); Sum && Sum->isAdditiveOp())
      return isMeasured(Sum) &&
             llvm::all_of(std::array{Sum->getLHS(), Sum->getRHS()}, [&](const Expr *Term) {
               return isRelative(Term) || constantOf(Term, Lib.context());
             });
    if (const Expr *Given = Body.fixedValueOf(Index))
      return Relative.recall(Given, [&] { return isRelative(Given); });
    const auto *Call = dyn_cast<CallExpr>(Index);
    if (const auto *Item = dyn_cast<ArraySubscriptExpr>(Index))
      return isMeasured(Item->getBase());
    return isMeasured(Index) &&
           (!Call || asksForExtent(*Call) || Lib.shapeFunctionOf(*Call) != ShapeFunction::None);
  }

  bool accompanyEachUse(const VarDecl &Local) {
    return Local.hasLocalStorage() && !Local.getType()->isReferenceType() &&
           (!Followed.insert(&Local).second ||
            llvm::all_of(Body.usesOf(&Local),
                         [&](const Expr *Use) { return accompanyEachUse(*Use); }));
  }

  bool accompanyOperand(const Expr &Pointer, const BinaryOperator &User) {
    const bool IsLeft = User.getLHS() == &Pointer;
    if (User.getOpcode() == BO_Assign) {
      const VarDecl *Target = variableOf(User.getLHS());
      return IsLeft || (Target && accompanyEachUse(*Target));
    }
    return isMeasured(IsLeft ? User.getRHS() : User.getLHS()) ||
           (User.isComparisonOp() && isMeasured(&Pointer)) ||
           (User.isAdditiveOp() && accompanyEachUse(User));
  }

  bool isMeasured(const Stmt *Code) const {
    const auto *Value = dyn_cast_or_null<Expr>(Code);
    if (!Value)
      return false;
    return Measured.contains(variableOf(Value)) || asksForExtent(*Value) ||
           llvm::any_of(Value->children(), std::bind_front(&Extents::isMeasured, this));
  }

  bool asksForExtent(const Expr &Value) const {
    const MemberAccess Access = Lib.accessOf(&Value);
    if (Access.Class != LibraryClass::Array || !Access.Object || Id.empty() ||
        Arrays.identify(Access.Object) != Id)
      return false;
    // The profile does not name those that give a size or a stride; one that gives an element is a
    // template.
    const auto *Call = dyn_cast<CallExpr>(&Value);
    const FunctionDecl *Method = Call ? likelyCallee(*Call) : nullptr;
    return llvm::is_contained({Member::Shape, Member::DeviceShape, Member::Length}, Access.What) ||
           (Access.What == Member::Other && Method &&
            !writtenForm(*Method).getDescribedFunctionTemplate() &&
            Lib.isShapeInteger(Method->getReturnType()));
  }

  /// The counters in a side of a comparison, but not what an element is read from.
  void markCounters(const Expr *Side) {
    Side = Side->IgnoreParenCasts();
    if (const VarDecl *Counter = variableOf(Side))
      Measured.insert(Counter);
    else if (const auto *Sum = dyn_cast<BinaryOperator>(Side); Sum && Sum->isAdditiveOp())
      for (const Expr *Term : {Sum->getLHS(), Sum->getRHS()})
        markCounters(Term);
  }

  void markParametersOf(const Expr *Function) {
    if (const VarDecl *Named = variableOf(Function->IgnoreUnlessSpelledInSource());
        Named && Named->getInit())
      Function = Named->getInit();
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Function->IgnoreUnlessSpelledInSource()))
      for (const ParmVarDecl *Param : Lambda->getCallOperator()->parameters())
        Measured.insert(Param);
  }

  void learnFrom(const Stmt &Node) {
    if (const auto *Statement = dyn_cast<DeclStmt>(&Node)) {
      for (const Decl *Declared : Statement->decls())
        if (const auto *Local = dyn_cast<VarDecl>(Declared); Local && isMeasured(Local->getInit()))
          Measured.insert(Local);
    } else if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
      if ((Binary->isAssignmentOp() || Binary->isComparisonOp()) && isMeasured(Binary->getRHS()))
        markCounters(Binary->getLHS());
      if (Binary->isComparisonOp() && isMeasured(Binary->getLHS()))
        markCounters(Binary->getRHS());
    } else if (const auto *Call = dyn_cast<CallExpr>(&Node);
               Call &&
               llvm::any_of(Call->arguments(), std::bind_front(&Extents::isMeasured, this))) {
      // A lambda that is called with a range, or handed to a loop together with one.
      markParametersOf(Call->getCallee());
      for (const Expr *Each : Call->arguments())
        markParametersOf(Each);
    }
  }

  const BodyTree &Body;
  const Library &Lib;
  const ArraysInBody Arrays;
  const std::string Id;
  llvm::DenseSet<const VarDecl *> Measured, Followed;
  AnswerCache<bool> Relative;
};

} // namespace

bool isOnlyUsedWithExtent(const Expr &Pointer, const Expr &Array, const BodyTree &Body,
                          const Library &Lib) {
  return Extents(Array, Body, Lib).accompanyEachUse(Pointer);
}

} // namespace ndmigrate
