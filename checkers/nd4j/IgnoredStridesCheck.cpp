#include "checkers/analysis/flow/ValueFlow.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/Builtins.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr unsigned MostNestedCallers = 3;

constexpr Wording TakenForDense{
    "elements of '%0' are taken to follow each other, and nothing makes sure of that; "
    "a transposed or sliced view would give the wrong ones",
    "", "they are used so here"};

class DenseUseFinder {
public:
  DenseUseFinder(const FunctionEvents &Function, UnitAnalysis &Unit)
      : Function(Function), Unit(Unit) {}

  Faults find() {
    Faults Found;
    std::set<std::string> Reported;
    for (const Event &Each : Function.Events)
      for (const Value &Pointer : Each.Operands)
        // What is made like an array needs no mending once that one is dense.
        if (Pointer.is(Value::Pointer) && Pointer.Of.IsGiven && !Pointer.From.IsInner &&
            !Pointer.Of.IsInterop && !Reported.contains(Pointer.Of.Id) &&
            !Reported.contains(Pointer.Of.LaidOutAs) && ignoresStrides(Each, Pointer)) {
          Reported.insert(Pointer.Of.Id);
          Found.push_back({TakenForDense,
                           Pointer.From.At->getBeginLoc(),
                           Pointer.Of.Name,
                           "",
                           {},
                           Each.At->getExprLoc()});
        }
    return Found;
  }

private:
  bool ignoresStrides(const Event &Use, const Value &Pointer) {
    // A new array has no gaps, so only the order of its elements can be mistaken.
    if (Pointer.Of.HasNoOffset && fillsWithOneValue(Use))
      return false;
    const Readings &Read = Function.readingsOf(Pointer.Of);
    if (Read.Axes.empty() || Read.Layout)
      return isDenseUse(Use, Pointer) && !isMadeSureOf(Function, Pointer.Of, 0);
    const std::optional<int64_t> Axis = axisTakenForDense(Use, Pointer);
    return Axis && !Read.Axes.contains(*Axis) && !isMadeSureOfElsewhere(Function, Pointer.Of, 0);
  }

  bool fillsWithOneValue(const Event &Use) const {
    if (const auto *Call = dyn_cast<CallExpr>(Use.At))
      return Call->getBuiltinCallee() == Builtin::BImemset;
    const auto *Assign = dyn_cast_or_null<BinaryOperator>(Function.Body->parentOf(Use.At));
    return Assign && Assign->getOpcode() == BO_Assign &&
           isa<IntegerLiteral, FloatingLiteral>(Assign->getRHS()->IgnoreParenCasts());
  }

  static bool hasStrides(const Event &Call) {
    return llvm::any_of(Call.Operands, [](const Value &Each) {
      return Each.is(Value::Shape) || Each.is(Value::Stride);
    });
  }

  std::optional<int64_t> axisTakenForDense(const Event &Use, const Value &Pointer) const {
    if (Use.What == Event::Called && !Use.IsFollowed && !hasStrides(Use))
      for (const Value &Each : Use.Operands)
        if (Each.is(Value::Extent) && Each.Of == Pointer.Of)
          return Each.Axis;
    if (Use.What == Event::Accessed && Pointer.StepsBySizeOf == Pointer.Of.Id)
      return 0;
    if (Use.What != Event::Accessed || Use.Operands[1].IsMoved)
      return std::nullopt;
    const auto &Axes = Function.readingsOf(Pointer.Of).AxisOf;
    const auto Counted = Axes.find(Use.Operands[1].Counter);
    return Counted == Axes.end() ? std::nullopt : std::optional(Counted->second);
  }

  bool isDenseUse(const Event &Use, const Value &Pointer) const {
    if (Pointer.StepsBySizeOf == Pointer.Of.Id &&
        (Use.What == Event::Accessed || Use.What == Event::Called))
      return true;
    if (Use.What == Event::Called || Use.What == Event::Bundled)
      return !hasStrides(Use) && llvm::any_of(Use.Operands, [&](const Value &Each) {
        return Each.measures(Pointer.Of.Id) || (Each.is(Value::Extent) && Use.Copies) ||
               (!Pointer.Of.LaidOutAs.empty() && Each.is(Value::Extent) &&
                Each.measures(Pointer.Of.LaidOutAs));
      });
    // It is kept in a descriptor, and the sizes are read to go beside it. An untyped one may be a
    // key.
    if (Use.What == Event::Stored)
      return isa<BinaryOperator>(Use.At) && !Use.IntoArray && !Use.isInner() &&
             !Use.At->getType()->isVoidPointerType() && Function.readingsOf(Pointer.Of).Extent;
    if (Use.What != Event::Accessed)
      return false;
    const Value &Index = Use.Operands[1];
    return Index.is(Value::Number) && Index.Counter && !Index.IsScaled &&
           llvm::any_of(llvm::make_second_range(Function.Read), [&](const Readings &Each) {
             return Each.Extent && Each.Bounded.contains(Index.Counter);
           });
  }

  bool asksForStrides(const FunctionEvents &User, const std::string &ArrayId) {
    return User.readingsOf(ArrayId).mindsStrides() || helperAsksForStrides(User, ArrayId);
  }

  bool helperAsksForStrides(const FunctionEvents &User, const std::string &ArrayId) {
    return Unit.helperAsks(User, ArrayId, &Readings::Layout) ||
           Unit.helperAsks(User, ArrayId, &Readings::SomeStrides);
  }

  bool isMadeSureOf(const FunctionEvents &User, const Owner &Array, unsigned Depth) {
    return !Array.IsGiven || User.readingsOf(Array).mindsStrides() ||
           isMadeSureOfElsewhere(User, Array, Depth);
  }

  /// By a method that only tests the field, or by each one that fills it.
  bool isMadeSureOfByClass(const Decl &Field) {
    bool IsFilled = false, IsDense = true;
    for (const FunctionEvents *Method : Unit.methodsBeside(Field)) {
      if (const auto Read = Method->ReadFromFields.find(&Field);
          Read != Method->ReadFromFields.end() && !Method->readingsOf(Read->second).Data &&
          Method->readingsOf(Read->second).Layout)
        return true;
      for (const auto &Put : llvm::make_range(Method->PutIntoFields.equal_range(&Field))) {
        IsFilled = true;
        IsDense = IsDense && isMadeSureOf(*Method, Put.second, 1);
      }
    }
    return IsFilled && IsDense;
  }

  /// By a helper, for the array that it is laid out as, by its class, or by each caller in the
  /// file.
  bool isMadeSureOfElsewhere(const FunctionEvents &User, const Owner &Array, unsigned Depth) {
    if (helperAsksForStrides(User, Array.Id) ||
        (!Array.LaidOutAs.empty() && asksForStrides(User, Array.LaidOutAs)))
      return true;
    // Other methods' bodies are at hand only where units are parsed whole.
    if (Array.Field && Depth == 0 && !Unit.Lib.profile().Title.empty() &&
        isMadeSureOfByClass(*Array.Field))
      return true;
    if (Array.Constructor && Array.Constructor != User.Body->function())
      return isMadeSureOf(eventsOf(*Array.Constructor, Unit.Functions), Array, Depth);
    const FunctionDecl &Callee = *User.Body->function();
    const auto *Param = llvm::find_if(Callee.parameters(), [&](const ParmVarDecl *Each) {
      return llvm::is_contained({Array.Id, Array.LaidOutAs}, idOfArray(Each));
    });
    if (Param == Callee.param_end() || Depth == MostNestedCallers)
      return false;
    bool IsCalled = false;
    for (const FunctionEvents *Caller : Unit.callersInFileOf(Callee))
      for (const Handover &Given : Caller->Handed)
        if (Given.isTo(**Param)) {
          if (!isMadeSureOf(*Caller, Given.Array, Depth + 1))
            return false;
          IsCalled = true;
        }
    return IsCalled;
  }

  const FunctionEvents &Function;
  UnitAnalysis &Unit;
};

class IgnoredStridesCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    if (Unit.Lib.profile().Array.IsStrided)
      for (const FunctionEvents *Function : flows())
        for (const Fault &Found : DenseUseFinder(*Function, Unit).find())
          report(Found);
  }
};

const RegisterCheck<IgnoredStridesCheck>
    Entry({.Name = "nd4j-ignored-strides", .Needs = {Trigger::ReadsPart}, .FindsBugs = true});

} // namespace
} // namespace ndmigrate
