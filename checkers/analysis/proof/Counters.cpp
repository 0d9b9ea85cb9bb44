#include "checkers/analysis/proof/Counters.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// The parameters of the function that a parallel loop runs.
enum LoopParameter : std::uint8_t { From = 1, To, Step };

const VarDecl *integerIn(const Expr *Value) {
  return Value ? variableOf(Value->IgnoreParenCasts()) : nullptr;
}

bool jumpsOut(const Stmt *Code, bool IsNested = false) {
  if (!Code || isa<LambdaExpr>(Code))
    return false;
  IsNested |= isa<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt, SwitchStmt>(Code);
  return isa<ReturnStmt, GotoStmt, CXXThrowExpr>(Code) || (isa<BreakStmt>(Code) && !IsNested) ||
         llvm::any_of(Code->children(), [&](const Stmt *Part) { return jumpsOut(Part, IsNested); });
}

class CounterReader {
public:
  CounterReader(const BodyTree &Body, const UnseenCode &Unseen, const Library &Lib)
      : Body(Body), Unseen(Unseen), Lib(Lib) {}

  int countIn(const Expr *Value) const { return countParameterOf(*Value, Body, Unseen); }

  /// The parameter that Index stays below, and it is not negative either.
  int boundOf(const Expr *Index) const {
    const VarDecl *Counter = integerIn(Index);
    if (!Counter)
      return lastBelow(Index);
    if (Unseen.mentions(*Counter))
      return NoParam;
    if (const Expr *Given = Body.fixedValueOf(Index->IgnoreParenCasts());
        Given && !Body.isWithin(Index, Given))
      return boundOf(Given);
    for (const Stmt *Node = Index; const Stmt *Parent = Body.parentOf(Node); Node = Parent)
      if (const auto *Loop = dyn_cast<ForStmt>(Parent); Loop && Loop->getBody() == Node)
        if (const Expr *Start = startOf(*Counter, *Loop))
          return Loop->getCond() && isOnlyStepped(*Counter, *Loop) ? boundIn(*Loop, *Counter, Start)
                                                                   : NoParam;
    return NoParam;
  }

  bool isInLoopWithExit(const Stmt *Node) const {
    const auto *Loop = dyn_cast_or_null<ForStmt>(Node);
    return Node && ((Loop && jumpsOut(Loop->getBody())) || isInLoopWithExit(Body.parentOf(Node)));
  }

private:
  bool isAtLeast(const Expr *Value, int64_t Least) const {
    return constantOf(Value, Lib.context()).value_or(Least - 1) >= Least;
  }

  /// For "count - 1".
  int lastBelow(const Expr *Value) const {
    const auto *Less = dyn_cast<BinaryOperator>(Value->IgnoreParenCasts());
    return Less && Less->getOpcode() == BO_Sub && constantOf(Less->getRHS(), Lib.context()) == 1
               ? countIn(Less->getLHS())
               : NoParam;
  }

  static const Expr *startOf(const VarDecl &Counter, const ForStmt &Loop) {
    if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Loop.getInit()))
      return llvm::is_contained(Statement->decls(), &Counter) ? Counter.getInit() : nullptr;
    const auto *Given = dyn_cast_or_null<BinaryOperator>(Loop.getInit());
    return Given && Given->getOpcode() == BO_Assign && variableOf(Given->getLHS()) == &Counter
               ? Given->getRHS()
               : nullptr;
  }

  /// Only the heads of loops change it, and no other head within this loop.
  bool isOnlyStepped(const VarDecl &Counter, const ForStmt &Loop) const {
    return Counter.hasLocalStorage() && !Counter.getType()->isReferenceType() &&
           llvm::all_of(Body.usesOf(&Counter), [&](const Expr *Use) {
             const Stmt *Change = Body.parentOf(Body.outermostOf(Use));
             const auto *Head = dyn_cast_or_null<ForStmt>(Body.parentOf(Change));
             return !Body.mayModify(Use) ||
                    (Head && (Head->getInit() == Change || Head->getInc() == Change) &&
                     !Body.isWithin(Head, Loop.getBody()));
           });
  }

  /// 1 for a step up of one, 2 for a longer one, -1 for a step down of one, and else 0.
  int directionOf(const Expr *Increment, const VarDecl &Counter) const {
    if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Increment);
        Unary && Unary->isIncrementDecrementOp() && variableOf(Unary->getSubExpr()) == &Counter)
      return Unary->isIncrementOp() ? 1 : -1;
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Increment);
    const bool Rises =
        Sum && Sum->getOpcode() == BO_AddAssign && variableOf(Sum->getLHS()) == &Counter &&
        (isAtLeast(Sum->getRHS(), 1) || parallelCount(Sum->getRHS(), Step) != NoParam);
    return Rises ? 2 : 0;
  }

  int boundIn(const ForStmt &Loop, const VarDecl &Counter, const Expr *Start) const {
    const auto *Test = dyn_cast<BinaryOperator>(Loop.getCond()->IgnoreParenImpCasts());
    if (!Test || integerIn(Test->getLHS()) != &Counter)
      return NoParam;
    const Expr *End = Test->getRHS();
    const int Direction = directionOf(Loop.getInc(), Counter);
    if (Direction < 0)
      return Test->getOpcode() == BO_GE && isAtLeast(End, 0) ? lastBelow(Start) : NoParam;
    if (Direction == 1 && Test->getOpcode() == BO_NE && constantOf(Start, Lib.context()) == 0)
      return countIn(End);
    if (Direction == 0 || Test->getOpcode() != BO_LT)
      return NoParam;
    if (!isAtLeast(Start, 0) && parallelCount(Start, From) == NoParam)
      return NoParam;
    return countIn(End) != NoParam ? countIn(End) : parallelCount(End, To);
  }

  /// If Value is that parameter of a lambda which only parallel loops run: where their range ends.
  int parallelCount(const Expr *Value, LoopParameter Which) const {
    const auto *Lambda = cast_or_null<LambdaExpr>(Body.lambdaOf(Value));
    const FunctionDecl *Run = Lambda ? Lambda->getCallOperator() : nullptr;
    if (!Run || Run->getNumParams() <= Which || integerIn(Value) != Run->getParamDecl(Which) ||
        !Unseen.isFixed(Run->getParamDecl(Which)))
      return NoParam;
    return countOfLoopsThatRun(Lambda);
  }

  int countOfLoopsThatRun(const Expr *Function) const {
    Function = Body.outermostOf(Function);
    const Stmt *Parent = Body.parentOf(Function);
    if (const auto *Copy = dyn_cast_or_null<CXXConstructExpr>(Parent))
      return countOfLoopsThatRun(Copy);
    if (const VarDecl *Local = Body.initialisedBy(Function)) {
      std::set<int> Counts;
      for (const Expr *Use : Body.usesOf(Local))
        Counts.insert(Body.isWithin(Use, Function) ? NoParam : countOfLoopsThatRun(Use));
      return Counts.size() == 1 && !Unseen.mentions(*Local) ? *Counts.begin() : NoParam;
    }
    const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
    return Call && Call->getNumArgs() > To && Call->getArg(0) == Function &&
                   Library::calls(*Call, Lib.profile().ParallelLoops) &&
                   isAtLeast(Call->getArg(From), 0)
               ? countIn(Call->getArg(To))
               : NoParam;
  }

  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
};

} // namespace

int countParameterOf(const Expr &Value, const BodyTree &Body, const UnseenCode &Unseen) {
  const VarDecl *Named = integerIn(&Value);
  if (!Named || !Named->getType()->isIntegerType() || !Unseen.isFixed(Named))
    return NoParam;
  if (const auto *Param = dyn_cast<ParmVarDecl>(Named))
    return Param->getDeclContext() == Body.function()
               ? static_cast<int>(Param->getFunctionScopeIndex())
               : NoParam;
  return Named->getInit() && !Body.isWithin(&Value, Named->getInit())
             ? countParameterOf(*Named->getInit(), Body, Unseen)
             : NoParam;
}

std::optional<Reach> reachOf(const Expr &Index, const BodyTree &Body, const UnseenCode &Unseen,
                             const Library &Lib) {
  const CounterReader Counters(Body, Unseen, Lib);
  const bool MayStopShort = Counters.isInLoopWithExit(&Index);
  if (const int Count = Counters.boundOf(&Index); Count != NoParam)
    return Reach{Count, /*IsSecondHalf=*/false, MayStopShort};
  if (const auto *Sum = dyn_cast<BinaryOperator>(Index.IgnoreParenCasts());
      Sum && Sum->getOpcode() == BO_Add)
    for (const auto &[Counter, Half] :
         {std::pair(Sum->getLHS(), Sum->getRHS()), std::pair(Sum->getRHS(), Sum->getLHS())})
      if (const int Count = Counters.countIn(Half);
          Count != NoParam && Counters.boundOf(Counter) == Count)
        return Reach{Count, /*IsSecondHalf=*/true, MayStopShort};
  return std::nullopt;
}

} // namespace ndmigrate
