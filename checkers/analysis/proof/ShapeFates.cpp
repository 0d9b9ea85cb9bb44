#include "checkers/analysis/proof/ShapeFates.h"

#include "checkers/analysis/ast/Captures.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Code that counts on a rank reads the sizes and strides of a few axes, and so stays below this.
constexpr int64_t PlainLength = 8;
constexpr int64_t BytesOfShortestShape = 32;

/// The standard functions that only read through a pointer, and the arguments that they do so for.
bool readsThrough(const FunctionDecl &Callee, unsigned Argument) {
  static const llvm::StringMap<std::set<unsigned>> Readers = {
      {"memcpy", {1}},         {"memmove", {1}},       {"memcmp", {0, 1}},
      {"copy", {0, 1}},        {"copy_n", {0}},        {"reverse_copy", {0, 1}},
      {"equal", {0, 1, 2, 3}}, {"accumulate", {0, 1}}, {"inner_product", {0, 1, 2}},
      {"count", {0, 1}},       {"find", {0, 1}},       {"min_element", {0, 1}},
      {"max_element", {0, 1}}, {"all_of", {0, 1}},     {"any_of", {0, 1}},
      {"none_of", {0, 1}}};
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee)) {
    // A vector takes a pointer of its template parameter's type only as an iterator.
    return Method->getParent()->isInStdNamespace() && Method->getParent()->getName() == "vector" &&
           Method->getPrimaryTemplate() &&
           (isa<CXXConstructorDecl>(Method) ||
            llvm::is_contained({"assign", "insert"}, Method->getNameAsString()));
  }
  return Readers.lookup(Callee.getNameAsString()).contains(Argument);
}

/// Whether an object of this type, made from an integer, may go on referring to that integer.
bool mayRefer(QualType Type) {
  const CXXRecordDecl *Class = Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
  if (!Class || Class->isLambda())
    return Type->isReferenceType();
  return !Class->getASTContext().getSourceManager().isInSystemHeader(Class->getLocation()) ||
         Class->getName() == "reference_wrapper" || llvm::any_of(typeArgumentsOf(*Class), mayRefer);
}

bool mayKeepReferences(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const TemplateArgumentList *Own = Callee.getTemplateSpecializationArgs();
  if (Method)
    return llvm::any_of(typeArgumentsOf(*Method->getParent()), mayRefer);
  return Own && llvm::any_of(typesIn(Own->asArray()), mayRefer);
}

/// Unlike std::ref, or a tuple of references.
bool copiesArguments(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (!Method)
    return !Callee.getReturnType()->isRecordType() && !Callee.getReturnType()->isPointerType();
  return Method->getParent()->isInStdNamespace() && !mayKeepReferences(Callee) &&
         llvm::is_contained({"vector", "deque", "list", "set", "map", "unordered_set",
                             "unordered_map", "optional", "pair", "tuple"},
                            Method->getParent()->getName());
}

class ShapeFollower {
public:
  ShapeFollower(const BodyTree &Body, const UnseenCode &Unseen, const Library &Lib,
                PointerConduct &Into)
      : Body(Body), Unseen(Unseen), Lib(Lib), Into(Into) {}

  /// IsItem: the variable is a reference to one of the shape's integers.
  void followVariable(const VarDecl &Variable, bool IsItem) {
    if (!Variable.hasLocalStorage())
      return addObstacle(Fate::Kept);
    if (!Holders.insert(&Variable).second)
      return;
    if (Unseen.mentions(Variable))
      addObstacle(Fate::Unseen);
    for (const DeclRefExpr *Use : Body.usesOf(&Variable)) {
      if (mayOutliveFunction(*Use, Body, Unseen))
        addObstacle(Fate::Kept);
      IsItem ? followItem(Use) : followPointer(Use);
    }
  }

  /// Pointer is where a shape begins.
  void followStart(const Expr *Pointer) {
    Starts.insert(Pointer);
    followPointer(Pointer);
  }

  /// Two pointers into one shape compare the same in a copy of it.
  void finish() {
    for (const BinaryOperator *Comparison : Comparisons)
      if (Starts.size() > 1 || !Reached.contains(Comparison->getLHS()) ||
          !Reached.contains(Comparison->getRHS()))
        addObstacle(Fate::Compared);
  }

  /// Value is a pointer into the shape, or a variable that holds one.
  void followPointer(const Expr *Value) {
    if (Body.isTestedForNull(Value))
      return addObstacle(Fate::Tested);
    Value = Body.outermostOf(Value);
    if (!Reached.insert(Value).second)
      return;
    const Stmt *Parent = Body.parentOf(Value);
    if (!Parent)
      return addObstacle(Fate::Kept);
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Parent))
      return followCast(*Cast);
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Parent)) {
      if (leavesShape(Subscript->getIdx()) || isCallersPlace(*Subscript))
        addObstacle(Fate::Overrun);
      if (isStart(Value))
        noteUseOfFirstItem(*Subscript, Subscript->getIdx());
      return followItem(Subscript);
    }
    if (const auto *Unary = dyn_cast<UnaryOperator>(Parent)) {
      if (Unary->getOpcode() == UO_Deref && isStart(Value))
        noteUseOfFirstItem(*Unary, nullptr);
      return Unary->getOpcode() == UO_Deref    ? followItem(Unary)
             : Unary->getOpcode() == UO_AddrOf ? addObstacle(Fate::Lost)
                                               : followPointer(Unary);
    }
    if (const auto *Binary = dyn_cast<BinaryOperator>(Parent))
      return followOperand(*Binary, Value);
    if (isa<AbstractConditionalOperator>(Parent))
      return followPointer(cast<Expr>(Parent));
    if (const VarDecl *Local = Body.initialisedBy(Value))
      return followVariable(*Local, false);
    if (isa<CallExpr, CXXConstructExpr>(Parent))
      return followArgument(*Parent, Value, false);
    if (isa<ReturnStmt>(Parent))
      return followResult(*Parent);
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Parent))
      return llvm::any_of(Lambda->captures(),
                          [&](const LambdaCapture &Each) { return Lambda->isInitCapture(&Each); })
                 ? addObstacle(Fate::Lost)
                 : void();
    if (!isDiscarded(*Parent))
      addObstacle(isa<InitListExpr, ParenListExpr, CXXNewExpr>(Parent) ? Fate::Kept : Fate::Lost);
  }

private:
  void addObstacle(Fate What) { Into.Own.insert(What); }

  bool isStart(const Expr *Pointer) const {
    Pointer = Pointer->IgnoreParenCasts();
    if (const Expr *Given = Body.fixedValueOf(Pointer); Given && !Body.isWithin(Pointer, Given))
      return isStart(Given);
    const VarDecl *Variable = variableOf(Pointer);
    return Starts.contains(Pointer) ||
           (isa_and_nonnull<ParmVarDecl>(Variable) && Body.isFixed(Variable));
  }

  bool isMoved(const Expr *Pointer) const {
    Pointer = Pointer->IgnoreParenCasts();
    if (const Expr *Given = Body.fixedValueOf(Pointer); Given && !Body.isWithin(Pointer, Given))
      return isMoved(Given);
    if (const auto *Sum = dyn_cast<BinaryOperator>(Pointer))
      return Sum->isAdditiveOp();
    const VarDecl *Variable = variableOf(Pointer);
    return Variable && llvm::any_of(Body.usesOf(Variable), [&](const Expr *Use) {
             const Stmt *Parent = Body.parentOf(Body.outermostOf(Use));
             const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
             return isa_and_nonnull<CompoundAssignOperator>(Parent) ||
                    (Step && Step->isIncrementDecrementOp());
           });
  }

  /// In shape information the first item is the rank, and unlike the others. No Index means 0.
  void noteUseOfFirstItem(const Expr &Item, const Expr *Index) {
    const VarDecl *Counter = Index ? variableOf(Index->IgnoreParenCasts()) : nullptr;
    const Expr *First = Counter && !isa<ParmVarDecl>(Counter) ? Counter->getInit() : Index;
    if (!Lib.profile().Shape.StartsWithRank ||
        (Index && (!First || constantOf(First, Lib.context()) != 0)))
      return;
    const auto *Assigned = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Body.outermostOf(&Item)));
    if (Assigned && Assigned->getOpcode() == BO_Assign && Body.isWithin(&Item, Assigned->getLHS()))
      addObstacle(Fate::Filled);
    else if (Counter && !Body.isFixed(Counter))
      addObstacle(Fate::AsNumbers);
  }

  /// What a callee's taking the pointer says of what it points to.
  void noteMeaning(const FunctionDecl &Callee, unsigned Index, const Expr *Pointer) {
    if (Callee.getMemoryFunctionKind() != 0 && Index == 0 &&
        Callee.getReturnType()->isPointerType() && isStart(Pointer))
      return addObstacle(Fate::Filled);
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee);
    const bool MakesArray =
        Constructor && Lib.classOf(Constructor->getParent()) == LibraryClass::Array;
    if (Index >= Callee.getNumParams() ||
        (!MakesArray && Lib.shapeFunctionOf(Callee) == ShapeFunction::None))
      return;
    if (!MakesArray && Callee.getNumParams() > 1 &&
        !hintsOf(Callee.getParamDecl(Index)->getName(), Lib.profile().Names).ShapeInfo)
      return;
    if (!isMoved(Pointer))
      return addObstacle(Fate::AsShape);
    addObstacle(Fate::AsNumbers);
    addObstacle(Fate::Overrun);
  }

  void followCast(const ExplicitCastExpr &Cast) {
    const QualType To = Cast.getType()->getPointeeType();
    if (Cast.getSubExprAsWritten()->getType()->isVoidPointerType() && !To.isNull() &&
        !To->isVoidType() && !To->isCharType() && !Lib.isShapeInteger(To))
      addObstacle(Lib.classOf(To) == LibraryClass::Interop ? Fate::AsBuffer : Fate::Recast);
    if (Cast.getType()->isPointerType() && Cast.isPRValue())
      followPointer(&Cast);
    else if (!Cast.getType()->isVoidType())
      addObstacle(Fate::Lost);
  }

  static bool isDiscarded(const Stmt &Parent) {
    return isa<CompoundStmt, ForStmt, IfStmt, WhileStmt, UnaryExprOrTypeTraitExpr,
               OMPExecutableDirective>(Parent);
  }

  /// Whether a step may end outside the shape, where a copy has nothing: it goes back, or is as
  /// long as the shape itself. Only the library knows where a multiple of the rank ends.
  bool leavesShape(const Expr *Step) const {
    Step = Step->IgnoreParenCasts();
    if (const Expr *Given = Body.fixedValueOf(Step))
      return Leaving.recall(Given, [&] { return leavesShape(Given); });
    if (const VarDecl *Counter = variableOf(Step))
      return llvm::any_of(Body.usesOf(Counter), std::bind_front(&ShapeFollower::runsTooFar, this));
    if (isAtLeast(*Step, PlainLength))
      return true;
    if (const auto *Binary = dyn_cast<BinaryOperator>(Step))
      return Binary->getOpcode() == BO_Mul ||
             (Binary->getOpcode() == BO_Add &&
              (leavesShape(Binary->getLHS()) || leavesShape(Binary->getRHS())));
    if (const auto *Call = dyn_cast<CallExpr>(Step))
      return Lib.shapeFunctionOf(*Call) == ShapeFunction::Measure;
    const auto *Unary = dyn_cast<UnaryOperator>(Step);
    return Unary && Unary->getOpcode() == UO_Minus;
  }

  bool isAtLeast(const Expr &Number, int64_t Least) const {
    const std::optional<int64_t> Value = constantOf(&Number, Lib.context());
    return Value && *Value >= Least;
  }

  /// Whether this use of a counter is the test that lets it pass the shape's end.
  bool runsTooFar(const Expr *Counter) const {
    const auto *Test = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Body.outermostOf(Counter)));
    if (!Test || !Body.isWithin(Counter, Test->getLHS()))
      return false;
    const Expr *Bound = Test->getRHS()->IgnoreParenCasts();
    const auto *Call = dyn_cast<CallExpr>(Bound);
    return Test->isComparisonOp() && (isAtLeast(*Bound, PlainLength) ||
                                      (Test->getOpcode() == BO_LE && Call &&
                                       Lib.shapeFunctionOf(*Call) == ShapeFunction::Measure));
  }

  /// An index that the caller gives, and that counts from the rank and not from the sizes.
  static bool isCallersPlace(const ArraySubscriptExpr &Item) {
    return isa_and_nonnull<ParmVarDecl>(variableOf(Item.getBase())) &&
           isa_and_nonnull<ParmVarDecl>(variableOf(Item.getIdx()));
  }

  bool stepsOutside(const BinaryOperator &Step) const {
    const VarDecl *Start = variableOf(Step.getLHS());
    if (Step.getOpcode() == BO_Sub)
      return isa_and_nonnull<ParmVarDecl>(Start) && Body.isFixed(Start);
    return llvm::is_contained({BO_Add, BO_AddAssign}, Step.getOpcode()) &&
           leavesShape(Step.getRHS()) && !isOnlyABound(Step);
  }

  bool isOnlyABound(const Expr &End) const {
    const Stmt *User = Body.parentOf(Body.outermostOf(&End));
    const std::optional<Invocation> Call = Invocation::of(User);
    const auto *Comparison = dyn_cast_or_null<BinaryOperator>(User);
    return (Comparison && Comparison->isComparisonOp()) ||
           (Call && Call->Callee && isSystemFunction(*Call->Callee));
  }

  void followOperand(const BinaryOperator &Binary, const Expr *Operand) {
    if (Binary.isComparisonOp() ||
        (Binary.getOpcode() == BO_Sub && Binary.getRHS()->getType()->isPointerType())) {
      Comparisons.push_back(&Binary);
    } else if (Binary.getOpcode() == BO_Assign && Binary.getRHS() == Operand) {
      const VarDecl *Variable = variableOf(Binary.getLHS());
      if (!Variable || Variable->getType()->isReferenceType())
        return addObstacle(Fate::Kept);
      followVariable(*Variable, false);
      followPointer(&Binary);
    } else if (stepsOutside(Binary)) {
      addObstacle(Fate::Overrun);
      followPointer(&Binary);
    } else if (Binary.getOpcode() != BO_Assign &&
               !(Binary.isCommaOp() && Binary.getLHS() == Operand)) {
      followPointer(&Binary);
    }
  }

  /// Item is one of the shape's integers, and not yet its value.
  void followItem(const Expr *Item) {
    addObstacle(Fate::Read);
    const Expr *Outer = Item;
    while (const auto *Around = dyn_cast_or_null<Expr>(Body.parentOf(Outer))) {
      if (!isa<ParenExpr, ImplicitCastExpr, FullExpr, AbstractConditionalOperator>(Around))
        break;
      if (Around->isPRValue())
        return;
      Outer = Around;
    }
    const Stmt *Parent = Body.parentOf(Outer);
    const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
    if (Unary && Unary->getOpcode() == UO_AddrOf)
      return followPointer(Unary);
    if ((Unary && Unary->isIncrementDecrementOp()) ||
        (Binary && Binary->isAssignmentOp() && Binary->getLHS() == Outer))
      return addObstacle(Fate::Written);
    if (const VarDecl *Local = Body.initialisedBy(Outer))
      return Local->getType()->isReferenceType() ? followVariable(*Local, true) : void();
    if (isa_and_nonnull<CallExpr, CXXConstructExpr>(Parent))
      return followArgument(*Parent, Outer, true);
    if (isa_and_nonnull<ReturnStmt>(Parent))
      return Body.lambdaOf(Parent) || Body.function()->getReturnType()->isReferenceType()
                 ? followResult(*Parent)
                 : void();
    // A template has no conversions yet.
    const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent);
    const bool TakesValue = Unary || (Binary && !Binary->isCommaOp()) ||
                            isa_and_nonnull<ArraySubscriptExpr>(Parent) ||
                            (Cast && !Cast->getTypeAsWritten()->isReferenceType());
    if (!TakesValue && !(Parent && isDiscarded(*Parent)))
      addObstacle(Fate::Lost);
  }

  /// A caller follows a result that may point into the shape, unless it passed an array.
  void followResult(const Stmt &Return) {
    const FunctionDecl &Function = *Body.function();
    if (Body.lambdaOf(&Return) || Lib.mayTakeArrayInPieces(Function) ||
        Function.getReturnType()->getPointeeType().isNull())
      addObstacle(Fate::Kept);
  }

  void followArgument(const Stmt &Call, const Expr *Argument, bool IsItem) {
    const ArrayRef<const Expr *> Arguments = Invocation::of(&Call)->Arguments;
    const unsigned Index = llvm::find(Arguments, Argument) - Arguments.begin();
    const std::vector<Target> Choices = targetsOf(Call);
    if (Choices.empty() || Index == Arguments.size())
      return addObstacle(Fate::Lost);
    for (const Target &Each : Choices) {
      const FunctionDecl &Callee = *Each.Function;
      if (Callee.getMemoryFunctionKind() != 0 &&
          isAtLeast(*Arguments.back(), BytesOfShortestShape + 1))
        addObstacle(Fate::Overrun);
      if (!IsItem)
        noteMeaning(Callee, Index, Argument);
      const ParmVarDecl *Param =
          Index < Callee.getNumParams() ? Callee.getParamDecl(Index) : nullptr;
      if (IsItem && (!Param || !Param->getType()->isReferenceType()))
        continue;
      const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
      const FunctionDecl *Definition = Callee.getDefinition();
      if (!Param)
        addObstacle(Fate::Lost);
      else if (Method && Method->getParent()->isLambda() && Definition &&
               Body.parentOf(Definition->getBody()))
        followVariable(*Definition->getParamDecl(Index), IsItem);
      else if (isSystemFunction(Callee) && !isListedReader(Callee, Index, Lib))
        addObstacle(fateInSystem(Callee, Index, IsItem));
      else if ((isa<CXXConstructorDecl>(Callee) && Lib.belongsToLibrary(*Method->getParent())) ||
               successorOf(Callee, Lib))
        // This is asked only of a library whose arrays copy their shapes.
        addObstacle(Fate::Read);
      else
        Into.Handings.insert(
            {Each.name(), static_cast<int>(Index), isListedReader(Callee, Index, Lib)});
      const QualType Result = Callee.getReturnType();
      if (Result->isReferenceType() && !Result->getPointeeType()->isRecordType())
        Result->getPointeeType()->isPointerType() ? addObstacle(Fate::Lost)
                                                  : followItem(cast<Expr>(&Call));
      else if (Result->isPointerType() && Callee.getBuiltinID() == 0 && !IsItem)
        followPointer(cast<Expr>(&Call));
    }
  }

  static Fate fateInSystem(const FunctionDecl &Callee, unsigned Index, bool IsItem) {
    if (!IsItem)
      return readsThrough(Callee, Index) && !mayKeepReferences(Callee) ? Fate::Read : Fate::Lost;
    return Callee.getParamDecl(Index)->getType()->getPointeeType().isConstQualified() &&
                   copiesArguments(Callee)
               ? Fate::Read
               : Fate::Lost;
  }

  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
  PointerConduct &Into;
  llvm::SmallPtrSet<const VarDecl *, 8> Holders;
  llvm::SmallPtrSet<const Expr *, 16> Reached, Starts;
  std::vector<const BinaryOperator *> Comparisons;
  AnswerCache<bool> Leaving;
};

} // namespace

bool isListedReader(const FunctionDecl &Callee, unsigned Param, const Library &Lib) {
  const QualType Pointee = Param < Callee.getNumParams()
                               ? Callee.getParamDecl(Param)->getType()->getPointeeType()
                               : QualType();
  return !Pointee.isNull() && Pointee.isConstQualified() &&
         Lib.shapeFunctionOf(Callee) != ShapeFunction::None;
}

void followShape(const ParmVarDecl &Param, const BodyTree &Body, const UnseenCode &Unseen,
                 const Library &Lib, PointerConduct &Into) {
  ShapeFollower Follower(Body, Unseen, Lib, Into);
  const QualType Type = Param.getType();
  const bool IsReference = Type->isReferenceType() && !Type->getPointeeType()->isPointerType();
  if (Body.function()->isWeak() || (IsReference && Type->getPointeeType()->isDependentType()))
    Into.Own.insert(Fate::Lost);
  Follower.followVariable(Param, IsReference);
  Follower.finish();
}

void followShapes(ArrayRef<const Expr *> Pointers, const BodyTree &Body, const UnseenCode &Unseen,
                  const Library &Lib, PointerConduct &Into) {
  ShapeFollower Follower(Body, Unseen, Lib, Into);
  for (const Expr *Each : Pointers)
    Follower.followStart(Each);
  Follower.finish();
}

} // namespace ndmigrate
