#include "checkers/analysis/proof/Sinks.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr Wording AddedTwice{"offset of '%0' is added to a pointer that already includes it; a "
                             "view would read past its elements",
                             "this pointer already includes the offset",
                             "the offset is added here"};
constexpr Wording ViewCountsTwice{
    "view counts the offset of '%0' twice; it starts past the elements that are meant",
    "this already includes the offset", "the view is made here"};

constexpr Wording TakesNoOffset{"offset of '%0' is added to a buffer that takes none, as another "
                                "one indexes it; a view would read the wrong bytes",
                                "the buffer is read here", "the offset is added here"};

bool readsOffset(const Stmt *Node, const Paths &Table) {
  const AccessPath *Path = isa<Expr>(Node) ? Table.of(*cast<Expr>(Node)) : nullptr;
  return Path && (Path->Gives == Member::ElementOffset || Path->Gives == Member::ByteOffset);
}

/// Then an index may have been corrected for it, in a way that the check does not follow.
bool subtractsAnOffset(const BodyTree &Body, const Paths &Table) {
  return llvm::any_of(Body.nodes(), [&](const Stmt *Node) {
    if (!readsOffset(Node, Table))
      return false;
    for (; isa_and_nonnull<Expr>(Body.parentOf(Node)); Node = Body.parentOf(Node)) {
      const auto *Binary = dyn_cast<BinaryOperator>(Body.parentOf(Node));
      const auto *Unary = dyn_cast<UnaryOperator>(Body.parentOf(Node));
      if (Binary ? llvm::is_contained({BO_Sub, BO_SubAssign}, Binary->getOpcode()) &&
                       Binary->getRHS() == Node
                 : Unary && Unary->getOpcode() == UO_Minus)
        return true;
    }
    return false;
  });
}

/// Takes the offset out where it is read, if it is read within the faulty expression itself.
void addRepair(const Event &Happened, const Term &Offset, const BodyTree &Body,
               const FunctionCache &Functions, Fault &Found) {
  if (Offset.From.IsInner || !Body.isWithin(Offset.From.At, Happened.Site) ||
      !readsOffset(Offset.From.At, Functions.paths()) ||
      Body.function()->isTemplateInstantiation() || subtractsAnOffset(Body, Functions.paths()))
    return;
  const Expr *Written = Body.outermostOf(Offset.From.At);
  if (const auto *Product = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Written));
      Product && Product->isMultiplicativeOp())
    Written = Body.outermostOf(Product);
  const Locator Places(Functions.library().context(), Found.At);
  const std::optional<Range> Whole = Places.writtenRangeOf(Written->getSourceRange());
  if (!Whole || Found.At.isMacroID())
    return;
  for (const Range Erased : erasuresOf(Written, Body, Places))
    if (Erased.size() > 0)
      Found.Repair.emplace_back(Erased, "");
  if (Found.Repair.empty())
    Found.Repair.emplace_back(*Whole, "0");
}

/// Two terms that both hold one array's offset: the one to keep, and the one that is too many.
std::pair<const Term *, const Term *> repeatedTerms(const Value &Amount, const BodyTree &Body,
                                                    const Expr *Site) {
  for (const auto [Index, Second] : llvm::enumerate(Amount.Terms))
    for (const Term &First : ArrayRef(Amount.Terms).take_front(Index)) {
      if (!First.Unit || !Second.Unit || First.IsNegative || Second.IsNegative ||
          Amount.termOf(First.Of, /*Negative=*/true) || Amount.termOf(Second.Of, /*Negative=*/true))
        continue;
      if (Second.Of.HoldsParentsOffset && Second.Of.Parent == First.Of.Id)
        return {&Second, &First};
      if (First.Of.HoldsParentsOffset && First.Of.Parent == Second.Of.Id)
        return {&First, &Second};
      if (First.Of == Second.Of)
        return Body.isWithin(Second.From.At, Site) ? std::pair(&First, &Second)
                                                   : std::pair(&Second, &First);
    }
  return {};
}

Faults findDoubledOffsets(const FunctionEvents &Function, const FunctionCache &Functions) {
  Faults Found;
  for (const Event &Each : Function.Events) {
    if (Each.What != Event::Added && Each.What != Event::Viewed)
      continue;
    const auto Report = [&](const Owner &Array, Source First, const Term &Again) {
      if (Array.HasNoOffset || (First.IsInner && Again.From.IsInner))
        return;
      Found.push_back(
          faultAt(Each.What == Event::Viewed ? ViewCountsTwice : AddedTwice, Each, Array, First));
      // Where the accessor is the fault, the offset is right, and other buffers may need it.
      const bool MayBeAccessors =
          Each.CountsBits || Each.Operands[0].MovedAsBytes.At ||
          (Each.What == Event::Viewed && Functions.library().profile().Array.CopiesAreViews);
      if (Again.Of == Array && !MayBeAccessors && !Array.Constructor && !Again.Of.Constructor)
        addRepair(Each, Again, *Function.Body, Functions, Found.back());
    };
    const Value &Start = Each.Operands[0], &Amount = Each.Operands[1];
    // An interop buffer that is passed whole brings its offset along.
    const bool HasOffset = Start.hasOwner() && (Start.is(Value::Array) || Start.Applied > 0);
    if (const Term *Own = Amount.termOf(Start.Of); Own && Start.takesNoOffset() &&
                                                   Each.What == Event::Added && Each.Width == 1 &&
                                                   !Own->IsScaled)
      Found.push_back(faultAt(TakesNoOffset, Each, Start.Of, Start.From));
    else if (const Term *Parents = Start.Of.HoldsParentsOffset || Start.HasParentsOffset
                                       ? Amount.termOf({Start.Of.Parent})
                                       : nullptr;
             (HasOffset || Start.HasParentsOffset) && Parents &&
             Parents->Of.Id == Start.Of.Parent && !Amount.termOf(Parents->Of, /*Negative=*/true))
      Report(Parents->Of, Start.From, *Parents);
    else if (HasOffset && Amount.termOf(Start.Of) && !Amount.termOf(Start.Of, /*Negative=*/true))
      Report(Start.Of, Start.From, *Amount.termOf(Start.Of));
    else if (const auto [Kept, Again] = repeatedTerms(Amount, *Function.Body, Each.Site); Again)
      Report(Again->Of, Kept->From, *Again);
  }
  return Found;
}

class DoubleOffsetCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const FunctionEvents *Function : flows())
      for (const Fault &Found : findDoubledOffsets(*Function, Unit.Functions))
        report(Found, /*WithRepair=*/true);
  }
};

const RegisterCheck<DoubleOffsetCheck> Entry({.Name = "nd4j-double-offset",
                                              .Needs = {Trigger::ReadsPart},
                                              .FindsBugs = true,
                                              .HasRepair = true});

} // namespace
} // namespace ndmigrate
