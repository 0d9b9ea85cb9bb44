#include "checkers/analysis/flow/ValueFlow.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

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
    std::set<std::string> Seen;
    for (const Event &Each : Function.Events)
      for (const Value &Pointer : Each.Operands)
        if (Pointer.is(Value::Pointer) && Pointer.Of.IsGiven && !Pointer.From.IsInner &&
            !Pointer.Of.IsInterop && isDenseUse(Each, Pointer) &&
            Seen.insert(Pointer.Of.Id).second && !isMadeSureOf(Function, Pointer.Of, 0))
          Found.push_back({TakenForDense,
                           Pointer.From.At->getBeginLoc(),
                           Pointer.Of.Name,
                           "",
                           {},
                           Each.At->getExprLoc()});
    return Found;
  }

private:
  bool isDenseUse(const Event &Use, const Value &Pointer) const {
    if (Use.What == Event::Called || Use.What == Event::Bundled)
      return llvm::any_of(Use.Operands,
                          [&](const Value &Each) { return Each.measures(Pointer.Of.Id); }) &&
             llvm::none_of(Use.Operands, [](const Value &Each) {
               return Each.is(Value::Shape) || Each.is(Value::Stride);
             });
    if (Use.What != Event::Accessed)
      return false;
    const Value &Index = Use.Operands[1];
    return Index.is(Value::Number) && Index.Counter && !Index.IsScaled &&
           llvm::any_of(llvm::make_second_range(Function.Read), [&](const Readings &Each) {
             return Each.Extent && Each.Bounded.contains(Index.Counter);
           });
  }

  /// By the function, by a helper, or by each of its callers in its file.
  bool isMadeSureOf(const FunctionEvents &User, const Owner &Array, unsigned Depth) {
    if (!Array.IsGiven || Unit.asks(User, Array.Id, &Readings::Layout))
      return true;
    const FunctionDecl &Callee = *User.Body->function();
    const auto *Param = llvm::find_if(
        Callee.parameters(), [&](const ParmVarDecl *Each) { return idOfArray(Each) == Array.Id; });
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
