#include "checkers/analysis/flow/Lifetimes.h"

#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/flow/FilledStructs.h"
#include "checkers/analysis/flow/Ownership.h"
#include "checkers/analysis/flow/PathFlags.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Analysis/Analyses/PostOrderCFGView.h"
#include "clang/Analysis/CFG.h"
#include "clang/Analysis/FlowSensitive/DataflowWorklist.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Past this many states of one block, more paths through it are not followed.
constexpr size_t MostStates = 128;

/// What a handle points to, by the expression that made it or the variable that it came in.
using Target = llvm::PointerUnion<const Expr *, const VarDecl *>;

struct Fate {
  enum Kind : std::uint8_t { Unowned, Owned, Deleted, Local, Gone } What = Unowned;
  const Stmt *Since = nullptr;

  auto operator<=>(const Fate &) const = default;
};

/// One path's view of the handles.
struct State {
  std::map<const VarDecl *, Target> Handles;
  std::map<Target, Fate> Fates;
  /// So that "if (flag) create" and a later "if (flag) delete" are taken together.
  FlagValues Flags;

  bool operator<(const State &Other) const {
    return std::tie(Handles, Fates, Flags) < std::tie(Other.Handles, Other.Fates, Other.Flags);
  }
};

class LifetimeChecker {
public:
  LifetimeChecker(const FunctionDecl &Definition, const CFG &Graph, FunctionCache &Functions)
      : Definition(Definition), Graph(Graph), Functions(Functions), Lib(Functions.library()),
        Body(Functions.bodyOf(Definition)), Flags(Graph, Body, Lib.context()) {}

  std::vector<HandleEvent> run() {
    PostOrderCFGView Order(&Graph);
    ForwardDataflowWorklist Worklist(Graph, &Order);
    std::vector<std::set<State>> Seen(Graph.getNumBlockIDs()), Waiting(Graph.getNumBlockIDs());
    Waiting[Graph.getEntry().getBlockID()].insert(stateAtEntry());
    Worklist.enqueueBlock(&Graph.getEntry());
    while (const CFGBlock *Block = Worklist.dequeue())
      for (State Path : std::exchange(Waiting[Block->getBlockID()], {})) {
        transfer(*Block, Path);
        for (const auto [Index, Next] : llvm::enumerate(Block->succs())) {
          State Taken = Path;
          if (!Next || Block->hasNoReturnElement() || !assume(*Block, Index == 0, Taken))
            continue;
          if (Next == &Graph.getExit()) {
            reportLeaks(Taken, *Block);
          } else if (Seen[Next->getBlockID()].size() < MostStates &&
                     Seen[Next->getBlockID()].insert(Taken).second) {
            Waiting[Next->getBlockID()].insert(Taken);
            Worklist.enqueueBlock(Next);
          }
        }
      }
    return Found;
  }

private:
  bool isTracked(const VarDecl *Variable) const {
    return Variable && Variable->hasLocalStorage() &&
           (Variable->getDeclContext() == &Definition || isCapturedByValue(Variable)) &&
           (isHandle(*Variable) || isPart(*Variable)) &&
           llvm::none_of(Body.usesOf(Variable), [&](const Expr *Use) {
             return Body.lambdaOf(Use) ||
                    (Variable->getType()->isPointerType() && Body.mayModify(Use) &&
                     !isa_and_nonnull<BinaryOperator>(Body.parentOf(Use)));
           });
  }

  ArrayRef<LambdaCapture> captures() const {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
    return Method && Method->getParent()->isLambda()
               ? ArrayRef(Method->getParent()->captures_begin(),
                          Method->getParent()->captures_end())
               : ArrayRef<LambdaCapture>();
  }

  bool isCapturedByValue(const VarDecl *Variable) const {
    return llvm::any_of(captures(), [&](const LambdaCapture &Each) {
      return Each.getCaptureKind() == LCK_ByCopy && Each.getCapturedVar() == Variable;
    });
  }

  bool isHandle(const VarDecl &Variable) const {
    return Variable.getType()->isPointerType() && mayBeHandle(Variable.getType(), Lib);
  }

  bool isPart(const VarDecl &Local) const {
    return (Local.getType()->isPointerType() || Local.getType()->isLValueReferenceType()) &&
           !isa<ParmVarDecl>(Local) && Local.getInit() && wholeOf(Local.getInit());
  }

  /// The variable through which Value reaches into a plain struct's array, as in "&h->tensor" and
  /// "(char*)h->tensor.data + 8".
  const VarDecl *wholeOf(const Expr *Value) const {
    bool IsInArray = false;
    for (const Expr *Inner = Value; Lib.profile().Array.isPlainStruct();) {
      Inner = Inner->IgnoreParenCasts();
      const auto *Unary = dyn_cast<UnaryOperator>(Inner);
      const auto *Sum = dyn_cast<BinaryOperator>(Inner);
      IsInArray |= Lib.classOf(Inner->getType()) == LibraryClass::Array;
      if (const auto *Field = dyn_cast<MemberExpr>(Inner))
        Inner = Field->getBase();
      else if (Unary && Unary->getOpcode() == UO_AddrOf)
        Inner = Unary->getSubExpr();
      else if (Sum && Sum->isAdditiveOp())
        Inner = Sum->getLHS();
      else
        return IsInArray && Inner != Value->IgnoreParenCasts() ? variableOf(Inner) : nullptr;
    }
    return nullptr;
  }

  State stateAtEntry() const {
    State Start;
    for (const VarDecl *Param : Definition.parameters())
      if (isTracked(Param))
        Start.Handles[Param] = Param;
    for (const LambdaCapture &Each : captures())
      if (const auto *Held =
              Each.capturesVariable() ? dyn_cast<VarDecl>(Each.getCapturedVar()) : nullptr;
          isTracked(Held) && isHandle(*Held))
        Start.Handles[Held] = Held;
    return Start;
  }

  void report(HandleEvent::Kind What, SourceLocation At, const std::string &Name, const Stmt *Cause,
              const std::string &Other = "") {
    if (Reported.insert({What, At}).second)
      Found.push_back({What, At, Name, Other, Cause ? Cause->getBeginLoc() : SourceLocation()});
  }

  static std::string nameOf(const Expr *Handle) {
    const VarDecl *Variable = variableOf(Handle);
    return Variable ? Variable->getNameAsString() : "";
  }

  bool isMadeHere(const Expr &Value) const {
    const VarDecl *Holder = Body.initialisedBy(Body.outermostOf(&Value));
    return createsHandle(Value, Functions) ||
           (isa<CXXNewExpr>(Value) && Holder && isHandleType(Holder->getType(), Lib));
  }

  /// The array on the stack that Value points to: a local, or a temporary that converts to a
  /// handle.
  Target stackArrayOf(const Expr *Value) const {
    if (const auto *Conversion = dyn_cast<CXXMemberCallExpr>(Value);
        Conversion && isa_and_nonnull<CXXConversionDecl>(Conversion->getDirectCallee()) &&
        llvm::any_of(Lib.profile().Supports, [&](const SupportClass &Each) {
          return Each.isNamed(qualifiedName(*Conversion->getRecordDecl()));
        })) {
      const VarDecl *Named = variableOf(Conversion->getImplicitObjectArgument());
      return Named ? Target(Named) : Target(Value);
    }
    const auto *Address = dyn_cast<UnaryOperator>(Value);
    const VarDecl *Local =
        Address && Address->getOpcode() == UO_AddrOf ? variableOf(Address->getSubExpr()) : nullptr;
    return Local && Local->hasLocalStorage() && !Local->getType()->isReferenceType() &&
                   Lib.classOf(Local->getType()) == LibraryClass::Array
               ? Local
               : Target();
  }

  Target targetOf(const Expr *Value, State &Path) const {
    Value = Value->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const VarDecl *Variable = variableOf(Value))
      return Path.Handles.contains(Variable) ? Path.Handles[Variable] : Target();
    if (const Target Array = stackArrayOf(Value)) {
      Path.Fates[Array] = {isa<const Expr *>(Array) ? Fate::Gone : Fate::Local, Value};
      return Array;
    }
    if (const VarDecl *Whole = wholeOf(Value); Path.Handles.contains(Whole))
      return Path.Handles[Whole];
    return Path.Fates.contains(Value) ? Value : Target();
  }

  /// What came in a variable that gets another value is from now on known by one of its copies.
  static void passOnTarget(const VarDecl *Handle, State &Path) {
    Target Heir;
    for (auto &[Other, To] : Path.Handles)
      if (Other != Handle && To == Target(Handle)) {
        Heir = Heir ? Heir : Other;
        To = Heir;
      }
    if (const auto Old = Path.Fates.extract(Handle); Old && Heir)
      Path.Fates[Heir] = Old.mapped();
  }

  void bind(const VarDecl *Handle, const Expr *Value, State &Path) const {
    const Target To = Value ? targetOf(Value, Path) : Target();
    if (To != Target(Handle))
      passOnTarget(Handle, Path);
    Path.Handles[Handle] = To.isNull() ? Handle : To;
  }

  void transfer(const CFGBlock &Block, State &Path) {
    for (const CFGElement &Element : Block) {
      if (const auto End = Element.getAs<CFGLifetimeEnds>()) {
        if (const auto Array = Path.Fates.find(End->getVarDecl());
            Array != Path.Fates.end() && Array->second.What == Fate::Local)
          Array->second.What = Fate::Gone;
        Path.Flags.erase(End->getVarDecl());
        if (const auto Ended = Path.Fates.find(End->getVarDecl());
            Ended != Path.Fates.end() && End->getVarDecl()->getType()->isRecordType() &&
            Ended->second.What == Fate::Deleted)
          Path.Fates.erase(Ended);
      } else if (const auto Step = Element.getAs<CFGStmt>()) {
        transfer(*Step->getStmt(), Path);
        Flags.transfer(*Step->getStmt(), Path.Flags);
      }
    }
  }

  void transfer(const Stmt &Step, State &Path) {
    if (const auto *Statement = dyn_cast<DeclStmt>(&Step)) {
      if (const auto *Handle = dyn_cast<VarDecl>(Statement->getSingleDecl()); isTracked(Handle))
        bind(Handle, Handle->getInit(), Path);
      return;
    }
    const auto *Value = dyn_cast<Expr>(&Step);
    if (const auto *Assign = dyn_cast<BinaryOperator>(&Step);
        Assign && Assign->getOpcode() == BO_Assign) {
      if (isTracked(variableOf(Assign->getLHS())))
        bind(variableOf(Assign->getLHS()), Assign->getRHS(), Path);
    } else if (Value && isMadeHere(*Value)) {
      create(*Value, Path);
      use(*Value, Value, Path);
    } else if (isa<DeclRefExpr>(Step) && isFilledStruct(variableOf(Value), Body, Lib)) {
      useStruct(*Value, Path.Fates[variableOf(Value)]);
    } else if (Value && (isa<DeclRefExpr>(Value) || stackArrayOf(Value))) {
      if (const Target To = targetOf(Value, Path))
        use(*Value, To, Path);
    }
  }

  /// In a loop, what the round before made may still be held. It goes by its maker's first operand.
  void create(const Expr &Maker, State &Path) {
    if (const auto Made = Path.Fates.find(&Maker);
        Made != Path.Fates.end() && !Maker.children().empty()) {
      const Target Earlier = cast<Expr>(*Maker.child_begin());
      if (Path.Fates[Earlier].What == Fate::Owned)
        report(HandleEvent::Lost, Maker.getBeginLoc(), holderOf(Maker), nullptr);
      Path.Fates[Earlier] = Made->second;
      for (auto &[Handle, To] : Path.Handles)
        if (To == Earlier || To == Target(&Maker))
          To = To == Earlier ? Target(Handle) : Earlier;
    }
    Path.Fates[&Maker] = {Fate::Owned, &Maker};
  }

  std::string holderOf(const Expr &Maker) const {
    const Expr *Outer = Body.outermostOf(&Maker);
    if (const auto *Assign = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Outer)))
      return nameOf(Assign->getLHS());
    const VarDecl *Holder = Body.initialisedBy(Outer);
    return Holder ? Holder->getNameAsString() : "";
  }

  void use(const Expr &Handle, Target To, State &Path) {
    const Expr *Outer = Body.outermostOf(&Handle);
    const auto *Assign = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Outer));
    const bool IsAssignment = Assign && Assign->getOpcode() == BO_Assign;
    if ((IsAssignment && isTracked(variableOf(Assign->getLHS()))) ||
        isTracked(Body.initialisedBy(Outer)) || Body.isTestedForNull(&Handle) ||
        (Assign && Assign->isComparisonOp()))
      return;
    Fate &Now = Path.Fates[To];
    const Transfer How = transferOf(Handle, Body, Functions);
    const SourceLocation At = Handle.getBeginLoc();
    const bool IsVariable = isa<DeclRefExpr>(Handle);
    const bool LeavesFunction =
        isa_and_nonnull<ReturnStmt>(Body.parentOf(Outer)) && Outer->getType()->isPointerType();
    const auto *Array = dyn_cast<const VarDecl *>(To);
    const std::string ArrayName = Array ? Array->getNameAsString() : "";
    // A plain "delete" frees the struct, and not what it points to.
    if (const VarDecl *Named = variableOf(&Handle);
        Named && Named->getType()->isPointerType() && !isHandle(*Named) &&
        (Now.What != Fate::Deleted || isa<CXXDeleteExpr>(Now.Since) || isOnlyAnAddress(*Outer)))
      return;
    if (const VarDecl *Named = variableOf(&Handle);
        Now.What == Fate::Deleted && Named && isPart(*Named))
      report(HandleEvent::PartUsedWhenDeleted, At, nameOf(&Handle), Now.Since);
    else if (Now.What == Fate::Deleted)
      report(How == Transfer::Deleted ? HandleEvent::DeletedAgain : HandleEvent::UsedWhenDeleted,
             At, nameOf(&Handle), Now.Since);
    else if ((Now.What == Fate::Gone && IsVariable) ||
             ((Now.What == Fate::Local || Now.What == Fate::Gone) &&
              (LeavesFunction || (IsAssignment && outlasts(*Assign)))))
      report(HandleEvent::UsedWhenGone, At, nameOf(&Handle), Now.Since, ArrayName);
    else if (Now.What == Fate::Local && How == Transfer::Deleted)
      report(HandleEvent::LocalDeleted, At, nameOf(&Handle), Now.Since, ArrayName);
    else if (How == Transfer::Deleted && (Now.What == Fate::Owned || isDeletedAsHandle(Handle)))
      Now = {Fate::Deleted, Body.parentOf(Outer)};
    else if (How == Transfer::Kept && Now.What == Fate::Owned)
      Now = {};
  }

  void useStruct(const Expr &Name, Fate &Now) {
    const auto [What, Call] = structUseOf(Name, Body, Lib);
    if (Now.What == Fate::Deleted &&
        (What == StructUse::ReadsPointer || What == StructUse::Released))
      report(What == StructUse::Released ? HandleEvent::DeletedAgain : HandleEvent::UsedWhenDeleted,
             Name.getBeginLoc(), nameOf(&Name), Now.Since);
    else if (What == StructUse::Released)
      Now = {Fate::Deleted, Call};
    else if (What == StructUse::Changed || What == StructUse::Lent)
      Now = {};
    if (What != StructUse::Filled)
      return;
    if (Now.What == Fate::Owned)
      report(HandleEvent::Lost, Now.Since->getBeginLoc(), nameOf(&Name), nullptr);
    // A guard that has the address from before may release it.
    const bool MayBeGuarded = llvm::any_of(Body.usesOf(variableOf(&Name)), [&](const Expr *Use) {
      return Body.rankOf(Use) < Body.rankOf(&Name) &&
             structUseOf(*Use, Body, Lib).What == StructUse::Lent;
    });
    // Unless the result is dropped, it is owned only once a branch shows that the call succeeded.
    const bool IsDropped = isa_and_nonnull<CompoundStmt>(Body.parentOf(Body.outermostOf(Call)));
    Now = MayBeGuarded ? Fate() : Fate{IsDropped ? Fate::Owned : Fate::Unowned, Call};
  }

  /// As assume, for tests of a struct's deleter and of the call that fills it.
  bool assumeOfStructs(const Expr *Condition, bool IsTrue, State &Path) const {
    const auto Test = NullTest::of(Condition);
    if (const auto Tested = Path.Fates.find(Test ? ownerOfDeleter(Test->Subject, Lib) : nullptr);
        Test && Tested != Path.Fates.end() && !Tested->first.isNull()) {
      // A deleter sets itself to null.
      if (Tested->second.What == Fate::Deleted)
        return Test->TrueIfNull == IsTrue;
      if (Test->TrueIfNull == IsTrue)
        Tested->second = {};
    }
    for (Fate &Now : llvm::make_second_range(Path.Fates))
      if (Now.What == Fate::Unowned && Now.Since)
        if (const std::optional<bool> Succeeds = successIn(Condition, *cast<Expr>(Now.Since), Body))
          Now = *Succeeds == IsTrue ? Fate{Fate::Owned, Now.Since} : Fate();
    return true;
  }

  /// One that is printed, or is a key.
  bool isOnlyAnAddress(const Expr &Pointer) const {
    const std::optional<Invocation> Call = Invocation::of(Body.parentOf(&Pointer));
    const VarDecl *Param = Call ? Call->parameterFor(&Pointer) : nullptr;
    return Call && Call->Callee && (!Param || Param->getType()->isReferenceType());
  }

  /// A plain "delete" of a plain pointer is for other checks.
  bool isDeletedAsHandle(const Expr &Handle) const {
    return isHandleType(Handle.getType(), Lib) ||
           !isa<CXXDeleteExpr>(Body.parentOf(Body.outermostOf(&Handle)));
  }

  /// Whether the handle is stored where the caller finds it, and is left there.
  bool outlasts(const BinaryOperator &Assign) const {
    const Expr *Place = Assign.getLHS()->IgnoreParenImpCasts();
    const auto *Through = dyn_cast<UnaryOperator>(Place);
    const auto *Field = dyn_cast<MemberExpr>(Place);
    const VarDecl *Named = variableOf(Through ? Through->getSubExpr() : Place);
    const bool IsOutside =
        Field ? isa<CXXThisExpr>(Field->getBase()->IgnoreImpCasts())
              : Named &&
                    (!Named->hasLocalStorage() ||
                     (isa<ParmVarDecl>(Named) && (Through || Named->getType()->isReferenceType())));
    const ArraysInBody Names(Body, Lib);
    return IsOutside && isHandleType(Place->getType(), Lib) &&
           llvm::none_of(Body.nodes(), [&](const Stmt *Node) {
             const auto *Other = dyn_cast<BinaryOperator>(Node);
             return Other && Other != &Assign && Other->getOpcode() == BO_Assign &&
                    Names.identify(Other->getLHS()) == Names.identify(Place);
           });
  }

  /// Returns false if the path cannot take this branch.
  bool assume(const CFGBlock &Block, bool IsTrue, State &Path) const {
    const Expr *Condition = conditionOf(Block);
    if (!Condition)
      return true;
    if (!assumeOfStructs(Condition, IsTrue, Path))
      return false;
    if (const auto Test = NullTest::of(Condition);
        Test && Path.Handles.contains(variableOf(Test->Subject))) {
      const VarDecl *Handle = variableOf(Test->Subject);
      if (Test->TrueIfNull == IsTrue) {
        Path.Fates.erase(Path.Handles[Handle]);
        Path.Handles[Handle] = Handle;
      }
      return true;
    }
    Condition = Condition->IgnoreParenImpCasts();
    if (const auto *Compare = dyn_cast<BinaryOperator>(Condition);
        Compare && Compare->isEqualityOp()) {
      const Target A = targetOf(Compare->getLHS(), Path), B = targetOf(Compare->getRHS(), Path);
      // What this function made is no other handle.
      if (A && B && (A == B || isa<const Expr *>(A) || isa<const Expr *>(B)))
        return ((A == B) == (Compare->getOpcode() == BO_EQ)) == IsTrue;
    }
    const ZeroTest Test = ZeroTest::of(Condition);
    if (const VarDecl *Flag = Test.variable();
        Flag && !Body.isFixed(Flag) && !Path.Flags.contains(Flag))
      // A flag that is set beside the handle, as by "owned = take(x)", decides who deletes it.
      std::erase_if(Path.Fates, [&](const auto &Each) {
        return Flag->getType()->isBooleanType() &&
               (Each.second.What == Fate::Owned || Each.second.What == Fate::Deleted);
      });
    return Flags.assume(Test, IsTrue, Path.Flags);
  }

  void reportLeaks(const State &Path, const CFGBlock &Last) {
    SourceLocation Exit = Definition.getBodyRBrace();
    for (const CFGElement &Element : Last)
      if (const auto Step = Element.getAs<CFGStmt>();
          Step && isa<ReturnStmt, CXXThrowExpr>(Step->getStmt()))
        Exit = Step->getStmt()->getBeginLoc();
    for (const auto &[To, Now] : Path.Fates) {
      if (Now.What != Fate::Owned)
        continue;
      const size_t Before = Found.size();
      const auto *Struct = dyn_cast<const VarDecl *>(To);
      report(HandleEvent::Lost, Now.Since->getBeginLoc(),
             Struct && Struct->getType()->isRecordType() ? Struct->getNameAsString()
                                                         : holderOf(*cast<Expr>(Now.Since)),
             nullptr);
      if (Found.size() > Before)
        Found.back().LostAt = Exit;
    }
  }

  const FunctionDecl &Definition;
  const CFG &Graph;
  FunctionCache &Functions;
  const Library &Lib;
  const BodyTree &Body;
  const PathFlags Flags;
  std::set<std::pair<HandleEvent::Kind, SourceLocation>> Reported;
  std::vector<HandleEvent> Found;
};

} // namespace

std::vector<HandleEvent> handleEventsOf(const FunctionDecl &Definition, FunctionCache &Functions) {
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd().AddLifetime = true;
  Options.AddInitializers = true;
  const std::unique_ptr<CFG> Graph =
      CFG::buildCFG(&Definition, Definition.getBody(), &Functions.library().context(), Options);
  return Graph ? LifetimeChecker(Definition, *Graph, Functions).run() : std::vector<HandleEvent>();
}

} // namespace ndmigrate
