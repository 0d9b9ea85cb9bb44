#include "checkers/analysis/flow/Clues.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// How a value depends on one parameter.
struct Dependence {
  enum Kind : std::uint8_t {
    Is,          ///< It is the parameter, cast or copied.
    PointsInto,  ///< It is a pointer somewhere into the data or the shape.
    ElementOf,   ///< It was read from the data.
    ItemOf,      ///< It was read from the table.
    FromShape,   ///< It is computed from the shape.
    BoundedBy,   ///< It is a counter that runs to something computed from the shape.
    Term,        ///< The integer is one of its terms.
    FromInteger, ///< The integer has some other part in it.
  };
  Kind How;
  int Param;
  int Scale = 0;

  auto operator<=>(const Dependence &) const = default;
};
using Flow = std::set<Dependence>;

Flow without(Flow Value, std::initializer_list<Dependence::Kind> Kinds) {
  std::erase_if(Value, [&](const Dependence &On) { return llvm::is_contained(Kinds, On.How); });
  return Value;
}

Flow joined(Flow A, const Flow &B) {
  A.insert(B.begin(), B.end());
  return A;
}

/// The order of statements is ignored: a variable depends on all that it is ever given.
class ClueReader {
public:
  ClueReader(const FunctionDecl &Definition, const Library &Lib, Signature &Result,
             std::vector<const FunctionDecl *> &Callees)
      : Body(Definition), Lib(Lib), Result(Result), Callees(Callees) {
    for (const auto [Index, Param] : llvm::enumerate(Definition.parameters()))
      seed(static_cast<int>(Index), Param);
  }

  void read() {
    while (propagate()) {
    }
    for (const Stmt *Node : Body.nodes())
      readNode(Node);
  }

private:
  ParamKind kindOf(int Param) const { return Result.Params[Param].Kind; }
  /// A list stands for each of its items.
  bool isData(int Param) const {
    return ndmigrate::isData(kindOf(Param)) ||
           (isList(kindOf(Param)) && kindOf(Param) != ParamKind::ShapeList);
  }
  void note(Clue::Kind What, int A, int B = NoParam) { Result.Clues.insert({What, A, B}); }

  void seed(int Index, const ParmVarDecl *Param) {
    // An override that ignores a parameter is no other backend.
    const auto *Method = dyn_cast<CXXMethodDecl>(Body.function());
    if (!Body.usesOf(Param).empty())
      note(Clue::Used, Index);
    else if (isData(Index) && !(Method && Method->isVirtual()))
      note(Param->getASTContext().getLangOpts().CUDA ? Clue::IgnoredInCuda : Clue::Ignored, Index);
    if (kindOf(Index) == ParamKind::Integer && Param->getType()->isReferenceType() &&
        llvm::any_of(Body.usesOf(Param), [&](const Expr *Use) { return Body.mayModify(Use); }))
      note(Clue::Written, Index);
    if (kindOf(Index) == ParamKind::Integer)
      Variables[Param] = {
          {Dependence::Is, Index}, {Dependence::Term, Index}, {Dependence::FromInteger, Index}};
    else if (isData(Index) || kindOf(Index) == ParamKind::Shape || isList(kindOf(Index)))
      Variables[Param] = {{Dependence::Is, Index}, {Dependence::PointsInto, Index}};
  }

  bool give(const VarDecl *Variable, const Flow &Value) {
    if (!Variable || Value.empty())
      return false;
    Flow &Held = Variables[Variable];
    const size_t Before = Held.size();
    Held.insert(Value.begin(), Value.end());
    return Held.size() != Before;
  }

  bool propagate() {
    bool Grew = false;
    for (const Stmt *Node : Body.nodes()) {
      if (const auto *Statement = dyn_cast<DeclStmt>(Node))
        for (const Decl *Declared : Statement->decls())
          if (const auto *Local = dyn_cast<VarDecl>(Declared); Local && Local->getInit())
            Grew |= give(Local, flowOf(Local->getInit()));
      const auto *Binary = dyn_cast<BinaryOperator>(Node);
      if (Binary && Binary->getOpcode() == BO_Assign)
        Grew |= give(variableOf(Binary->getLHS()), flowOf(Binary->getRHS()));
      else if (Binary && Binary->getOpcode() == BO_AddAssign)
        Grew |= give(variableOf(Binary->getLHS()),
                     isStep(*Binary) ? without(flowOfBinary(*Binary), {Dependence::Term})
                                     : flowOfBinary(*Binary));
      else if (Binary && isLoopTest(*Binary))
        Grew |= give(variableOf(Binary->getLHS()), boundsOf(flowOf(Binary->getRHS())));
    }
    return Grew;
  }

  /// Whether a "+=" builds up from one pass of a loop to the next, so that it adds a stride.
  bool isStep(const BinaryOperator &Sum) const {
    const VarDecl *Running = variableOf(Sum.getLHS());
    const Stmt *Loop = &Sum;
    while (Loop && !isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Loop))
      Loop = Body.parentOf(Loop);
    if (Sum.getOpcode() != BO_AddAssign || !Running || !Loop)
      return false;
    const Stmt *Start = isa<ForStmt>(Loop) ? cast<ForStmt>(Loop)->getInit() : nullptr;
    return llvm::none_of(Body.nodes(), [&](const Stmt *Node) {
      const auto *Statement = dyn_cast<DeclStmt>(Node);
      const auto *Binary = dyn_cast<BinaryOperator>(Node);
      const bool Resets = Statement ? llvm::is_contained(Statement->decls(), Running)
                                    : Binary && Binary->getOpcode() == BO_Assign &&
                                          variableOf(Binary->getLHS()) == Running;
      return Resets && Body.isWithin(Node, Loop) && !(Start && Body.isWithin(Node, Start));
    });
  }

  static Flow boundsOf(const Flow &Limit) {
    Flow Bounds;
    for (const Dependence &On : Limit)
      if (On.How == Dependence::FromShape)
        Bounds.insert({Dependence::BoundedBy, On.Param});
    return Bounds;
  }

  bool isLoopTest(const BinaryOperator &Test) const {
    return Test.isRelationalOp() &&
           isa_and_nonnull<ForStmt, WhileStmt, DoStmt>(Body.parentOf(Body.outermostOf(&Test)));
  }

  Flow flowOf(const Expr *Value) const {
    Value = Value->IgnoreParenCasts();
    if (const VarDecl *Variable = variableOf(Value))
      return Variables.lookup(Variable);
    if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
      return flowOfBinary(*Binary);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(Value))
      return joined(flowOf(Choice->getTrueExpr()), flowOf(Choice->getFalseExpr()));
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Value))
      return readThrough(*Subscript->getBase());
    if (const auto *Unary = dyn_cast<UnaryOperator>(Value))
      return flowOfUnary(*Unary);
    if (const MemberAccess Access = Lib.accessOf(Value);
        Access.Class == LibraryClass::Interop && Access.Object)
      return Access.What == Member::Data ? flowOf(Access.Object) : Flow();
    if (const auto *Call = dyn_cast<CallExpr>(Value))
      return flowOfCall(*Call);
    return {};
  }

  Flow flowOfUnary(const UnaryOperator &Unary) const {
    const Expr *Operand = Unary.getSubExpr()->IgnoreParens();
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Operand);
        Subscript && Unary.getOpcode() == UO_AddrOf)
      return without(flowOf(Subscript->getBase()), {Dependence::Is});
    if (Unary.getOpcode() == UO_Deref)
      return readThrough(*Operand);
    if (Unary.isIncrementDecrementOp())
      return without(flowOf(Operand), {Dependence::Is});
    return without(flowOf(Operand), {Dependence::Is, Dependence::Term, Dependence::PointsInto});
  }

  Flow listsIn(Flow Value) const {
    std::erase_if(Value, [&](const Dependence &On) { return !isList(kindOf(On.Param)); });
    return Value;
  }

  Flow readThrough(const Expr &Pointer) const {
    if (const QualType Item = Pointer.getType()->getPointeeType();
        !Item.isNull() && Item->isPointerType())
      return listsIn(flowOf(&Pointer));
    Flow Read;
    for (const Dependence &On : flowOf(&Pointer))
      if (On.How == Dependence::PointsInto && isData(On.Param))
        Read.insert({Dependence::ElementOf, On.Param});
      else if (On.How == Dependence::PointsInto)
        Read.insert({{Dependence::ItemOf, On.Param}, {Dependence::FromShape, On.Param}});
      else if (On.How == Dependence::FromShape)
        Read.insert(On);
    return Read;
  }

  static Flow scaled(const Flow &Value, int By) {
    Flow Scaled;
    for (Dependence On : without(Value, {Dependence::Is})) {
      if (On.How == Dependence::Term)
        On.Scale = std::clamp(On.Scale + By, -2, 2);
      Scaled.insert(On);
    }
    return Scaled;
  }

  Flow flowOfBinary(const BinaryOperator &Binary) const {
    const Flow Left = flowOf(Binary.getLHS()), Right = flowOf(Binary.getRHS());
    const BinaryOperatorKind Kind = Binary.getOpcode();
    const auto Mixed = [](const Flow &Value) {
      return without(Value, {Dependence::Is, Dependence::Term, Dependence::ItemOf});
    };
    const bool Adds = Kind == BO_Add || Kind == BO_AddAssign;
    if (Adds && (Binary.getLHS()->getType()->isPointerType() ||
                 Binary.getRHS()->getType()->isPointerType()))
      return without(Binary.getLHS()->getType()->isPointerType() ? Left : Right, {Dependence::Is});
    if (Adds)
      return without(joined(Left, Right), {Dependence::Is});
    if (Kind == BO_Sub)
      return joined(without(Left, {Dependence::Is}), Mixed(Right));
    if ((Kind == BO_Mul || Kind == BO_Div) && Lib.isElementSize(Binary.getRHS()))
      return scaled(Left, Kind == BO_Mul ? 1 : -1);
    if (Kind == BO_Mul && Lib.isElementSize(Binary.getLHS()))
      return scaled(Right, 1);
    return Binary.isComparisonOp() ? Flow() : Mixed(joined(Left, Right));
  }

  Flow flowOfCall(const CallExpr &Call) const {
    Flow Computed;
    if (Lib.shapeFunctionOf(Call) == ShapeFunction::Measure)
      return Computed;
    for (const Expr *Argument : Call.arguments())
      for (const Dependence &On : flowOf(Argument))
        if (On.How == Dependence::Is && (kindOf(On.Param) == ParamKind::Shape ||
                                         (Lib.shapeFunctionOf(Call) != ShapeFunction::None &&
                                          Lib.kindOf(Argument->getType()) == ParamKind::Shape)))
          Computed.insert({Dependence::FromShape, On.Param});
        else if (On.How == Dependence::ElementOf || On.How == Dependence::FromInteger)
          Computed.insert(On);
    return Computed;
  }

  std::vector<int> paramsOf(const Expr *Value, Dependence::Kind How) const {
    std::vector<int> Params;
    for (const Dependence &On : flowOf(Value))
      if (On.How == How)
        Params.push_back(On.Param);
    return Params;
  }

  void readNode(const Stmt *Node) {
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Node)) {
      readAddition(Subscript->getBase(), Subscript->getIdx());
      readAccess(Subscript->getBase(), isa<IntegerLiteral>(Subscript->getIdx()->IgnoreImpCasts()));
    } else if (const auto *Unary = dyn_cast<UnaryOperator>(Node)) {
      if (Unary->getOpcode() == UO_Deref)
        readAccess(Unary->getSubExpr(), false);
    } else if (const auto *Binary = dyn_cast<BinaryOperator>(Node)) {
      readBinary(*Binary);
    } else if (const auto Call = Invocation::of(Node)) {
      readCall(*Call, dyn_cast<CallExpr>(Node));
    } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Node)) {
      if (Lib.kindOf(Cast->getType()) == ParamKind::Interop)
        for (const int Untyped : paramsOf(Cast, Dependence::Is))
          note(Clue::HidesInterop, Untyped);
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(Node); Name && isInDeviceLambda(Name)) {
      for (const int Pointer : paramsOf(Name, Dependence::PointsInto))
        note(Clue::OnDevice, Pointer);
    }
  }

  bool isInDeviceLambda(const Stmt *Node) const {
    if (!Lib.context().getLangOpts().CUDA)
      return false;
    const auto *Lambda = cast_or_null<LambdaExpr>(Body.lambdaOf(Node));
    const auto *Mark = Lambda ? Lambda->getCallOperator()->getAttr<CUDADeviceAttr>() : nullptr;
    return Lambda && ((Mark && !Mark->isImplicit()) || isInDeviceLambda(Body.parentOf(Lambda)));
  }

  void readAccess(const Expr *Pointer, bool AtFixedPlace) {
    for (const int Param : paramsOf(Pointer, Dependence::PointsInto)) {
      note(Clue::Accessed, Param);
      if (AtFixedPlace && kindOf(Param) == ParamKind::Shape)
        note(Clue::ReadAsShape, Param);
    }
  }

  void readAddition(const Expr *Pointer, const Expr *Amount, bool IsStep = false) {
    if (!Pointer->getType()->isPointerType() && !Pointer->isTypeDependent())
      return;
    for (const int Data : paramsOf(Pointer, Dependence::PointsInto))
      if (isData(Data))
        for (const Dependence &On : flowOf(Amount))
          if (!IsStep || On.How != Dependence::Term)
            readAddend(Data, Pointer->getType(), On);
  }

  void readAddend(int Data, QualType Pointer, const Dependence &On) {
    static const std::map<Dependence::Kind, Clue::Kind> Meanings = {
        {Dependence::FromShape, Clue::IndexedBy},
        {Dependence::BoundedBy, Clue::WalkedBy},
        {Dependence::ItemOf, Clue::AddsTableItem},
        {Dependence::FromInteger, Clue::AddressedWith}};
    if (const auto Meaning = Meanings.find(On.How); Meaning != Meanings.end())
      note(Meaning->second, Data, On.Param);
    else if (const auto Unit = unitAddedTo(Pointer, On.Scale); Unit && On.How == Dependence::Term)
      note(*Unit == OffsetUnit::Bytes ? Clue::AddsBytes : Clue::AddsElements, Data, On.Param);
  }

  void readBinary(const BinaryOperator &Binary) {
    const Expr *Left = Binary.getLHS(), *Right = Binary.getRHS();
    if (Binary.getOpcode() == BO_Add || Binary.getOpcode() == BO_AddAssign) {
      readAddition(Left, Right, isStep(Binary));
      readAddition(Right, Left);
    } else if (Binary.getOpcode() == BO_Assign && !variableOf(Left)) {
      readCopy(Left, Right);
    } else if (isLoopTest(Binary)) {
      const auto Lefts = paramsOf(Left, Dependence::Term);
      const auto Rights = paramsOf(Right, Dependence::Term);
      for (const int Integer : llvm::concat<const int>(Lefts, Rights))
        if (llvm::is_contained(Lefts, Integer) != llvm::is_contained(Rights, Integer))
          note(Clue::Counts, Integer);
    }
  }

  void readCopy(const Expr *Target, const Expr *Source) {
    for (const int Data : paramsOf(Target, Dependence::ElementOf)) {
      for (const int Other : paramsOf(Source, Dependence::ElementOf))
        note(Clue::CopiedFrom, Data, Other);
      for (const int Shape : paramsOf(Source, Dependence::ItemOf))
        note(Clue::HoldsShape, Data, Shape);
    }
    for (const int Shape : paramsOf(Target, Dependence::ItemOf))
      for (const int Data : paramsOf(Source, Dependence::ElementOf))
        note(Clue::HoldsShape, Data, Shape);
  }

  void readCall(const Invocation &Call, const CallExpr *Spelled) {
    if (isa_and_nonnull<CUDAKernelCallExpr>(Spelled))
      for (const Expr *Argument : Call.Arguments)
        for (const int Pointer : paramsOf(Argument, Dependence::PointsInto))
          note(Clue::OnDevice, Pointer);
    const ShapeFunction Role = Spelled ? Lib.shapeFunctionOf(*Spelled) : ShapeFunction::None;
    if (Role == ShapeFunction::None && Call.Callee && Lib.mayTakeArrayInPieces(*Call.Callee)) {
      readForwarding(Call);
      if (promisesArray(*Call.Callee))
        return;
    }
    if (Role == ShapeFunction::None)
      readOpaqueCall(Call);
    else if (Role != ShapeFunction::Measure)
      readShapeFunction(Call, Role);
  }

  /// With only typed pointers it is more likely a kernel, and with no shape a copy of bytes.
  bool promisesArray(const FunctionDecl &Callee) const {
    const auto IsUntypedData = [&](const ParmVarDecl *Param) {
      const ParamKind Kind = Lib.kindOf(Param->getType());
      return ndmigrate::isData(Kind) || isList(Kind);
    };
    return llvm::any_of(Callee.parameters(), IsUntypedData) &&
           llvm::any_of(Callee.parameters(), [&](const ParmVarDecl *Param) {
             return Lib.kindOf(*Param) == ParamKind::Shape ||
                    hintsOf(Param->getName(), Lib.profile().Names).Shape;
           });
  }

  bool takesShape(const Invocation &Call, const Expr *Argument) const {
    const VarDecl *Param = Call.parameterFor(Argument);
    return Param && hintsOf(Param->getName(), Lib.profile().Names).Shape;
  }

  void readShapeFunction(const Invocation &Call, ShapeFunction Role) {
    bool SawShape = false;
    for (const Expr *Argument : Call.Arguments) {
      for (const int Integer : paramsOf(Argument, Dependence::Term))
        note(Clue::Counts, Integer);
      if (Lib.kindOf(Argument->getType()) != ParamKind::Shape ||
          (std::exchange(SawShape, true) && !takesShape(Call, Argument)))
        continue;
      for (const int Shape : paramsOf(Argument, Dependence::Is)) {
        note(Clue::ReadAsShape, Shape);
        if (Role == ShapeFunction::Length)
          note(Clue::LengthRead, Shape);
      }
    }
  }

  void readForwarding(const Invocation &Call) {
    Forwarding Handed{idOf(*Call.Callee)};
    for (const Expr *Argument : Call.Arguments) {
      auto Sources = paramsOf(Argument, Dependence::PointsInto);
      if (Sources.empty())
        Sources = paramsOf(Argument, Dependence::Term);
      // In "offset + skip" the name tells which term is the array's.
      if (Sources.size() > 1)
        llvm::erase_if(Sources, [&](int Param) {
          return !hintsOf(Body.function()->getParamDecl(Param)->getName(), Lib.profile().Names)
                      .Offset;
        });
      Handed.Sources.push_back(Sources.size() == 1 ? Sources.front() : NoParam);
    }
    if (Result.Forwardings.insert(std::move(Handed)).second)
      Callees.push_back(Call.Callee);
  }

  void readOpaqueCall(const Invocation &Call) {
    std::vector<int> Datas, Integers, CopiedShapes;
    for (const Expr *Argument : Call.Arguments) {
      llvm::append_range(Integers, paramsOf(Argument, Dependence::Is));
      const bool AsBytes = Argument->getType()->isVoidPointerType() ||
                           isa<BinaryOperator>(Argument->IgnoreParenCasts());
      for (const int Param : paramsOf(Argument, Dependence::PointsInto))
        if (isData(Param))
          Datas.push_back(Param);
        else if (takesShape(Call, Argument))
          note(Clue::ReadAsShape, Param);
        else if (AsBytes)
          CopiedShapes.push_back(Param);
    }
    llvm::erase_if(Integers, [&](int Param) { return kindOf(Param) != ParamKind::Integer; });
    for (const int Data : Datas) {
      note(Clue::Accessed, Data);
      for (const int Integer : Integers)
        note(Clue::AddressedWith, Data, Integer);
      for (const int Shape : CopiedShapes)
        note(Clue::HoldsShape, Data, Shape);
    }
    if (Datas.size() == 2)
      note(Clue::CopiedFrom, Datas[0], Datas[1]);
  }

  BodyTree Body;
  const Library &Lib;
  Signature &Result;
  std::vector<const FunctionDecl *> &Callees;
  llvm::DenseMap<const VarDecl *, Flow> Variables;
};

Signature describe(const FunctionDecl &Declaration, bool HasBody, const Library &Lib,
                   std::vector<const FunctionDecl *> &Callees) {
  Signature Result;
  for (const ParmVarDecl *Param : Declaration.parameters())
    Result.Params.push_back({Param->getNameAsString(), Lib.kindOf(*Param)});
  Result.HasBody = HasBody;
  if (Result.HasBody)
    ClueReader(Declaration, Lib, Result, Callees).read();
  return Result;
}

} // namespace

Signature describe(const FunctionDecl &Declaration, const Library &Lib) {
  std::vector<const FunctionDecl *> Callees;
  return describe(Declaration, Declaration.doesThisDeclarationHaveABody() && Declaration.getBody(),
                  Lib, Callees);
}

void describeWithCallees(const FunctionDecl &Function, const Library &Lib, Signatures &Into,
                         const Signatures &Except) {
  for (std::vector<const FunctionDecl *> Pending = {&Function}; !Pending.empty();) {
    const FunctionDecl &Next = writtenForm(*Pending.back());
    Pending.pop_back();
    const std::string Id = idOf(Next);
    if (Except.contains(Id))
      continue;
    const auto [Entry, IsNew] = Into.try_emplace(Id);
    if (!IsNew)
      continue;
    const FunctionDecl *Definition = definitionOf(Next);
    for (const FunctionDecl *Declaration : Next.redecls())
      mergeSignature(Entry->second,
                     describe(*Declaration, Declaration == Definition, Lib, Pending));
  }
}

bool rightlyTakesPieces(const FunctionDecl &Function, const Library &Lib) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (Method && (Method->getParent()->isLambda() || Lib.belongsToLibrary(*Method->getParent())))
    return true;
  return namesFunction(Lib.settings().Keep, qualifiedName(Function)) ||
         matchesAny(Lib.profile().Array.Creators, qualifiedName(Function));
}

std::optional<OffsetUnit> unitAddedTo(QualType Pointer, int Scale) {
  const QualType Pointee = Pointer->getPointeeType();
  const bool StepsInBytes = !Pointee.isNull() && (Pointee->isCharType() || Pointee->isVoidType() ||
                                                  Pointee->isStdByteType());
  if (Scale == (StepsInBytes ? 1 : 0))
    return OffsetUnit::Elements;
  if (Scale == (StepsInBytes ? 0 : -1))
    return OffsetUnit::Bytes;
  return std::nullopt;
}

} // namespace ndmigrate
