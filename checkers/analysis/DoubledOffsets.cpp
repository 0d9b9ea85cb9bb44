#include "checkers/analysis/Faults.h"
#include "checkers/analysis/Sinks.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Takes the offset out where it is read, if it is read within the faulty expression itself.
void addRepair(const Event &Happened, const Term &Offset, const BodyTree &Body,
               const Vocabulary &Words, Fault &Found) {
  if (Offset.From.IsInner || !Body.isWithin(Offset.From.At, Happened.Site) ||
      Words.accessOf(Offset.From.At).What == Member::Other ||
      Body.function()->isTemplateInstantiation())
    return;
  const Expr *Written = Body.outermostOf(Offset.From.At);
  if (const auto *Product = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Written));
      Product && Product->isMultiplicativeOp())
    Written = Body.outermostOf(Product);
  const Locator Places(Words.context(), Found.At);
  const std::optional<Range> Whole = Places.writtenRangeOf(Written->getSourceRange());
  if (!Whole || Found.At.isMacroID())
    return;
  for (const Range Erased : erasuresOf(Written, Body, Places))
    if (Erased.size() > 0)
      Found.Repair.emplace_back(Erased, "");
  if (Found.Repair.empty())
    Found.Repair.emplace_back(*Whole, "0");
}

/// The second of two terms that both hold one array's offset.
const Term *repeatedTerm(const Value &Amount) {
  for (const auto [Index, Second] : llvm::enumerate(Amount.Terms))
    for (const Term &First : ArrayRef(Amount.Terms).take_front(Index)) {
      if (!First.Unit || !Second.Unit || First.IsNegative || Second.IsNegative ||
          Amount.termOf(First.Of, /*Negative=*/true) || Amount.termOf(Second.Of, /*Negative=*/true))
        continue;
      if (First.Of == Second.Of || (First.Of.HoldsParentsOffset && First.Of.Parent == Second.Of.Id))
        return &Second;
      if (Second.Of.HoldsParentsOffset && Second.Of.Parent == First.Of.Id)
        return &First;
    }
  return nullptr;
}

} // namespace

Faults findDoubledOffsets(const FunctionEvents &Function, Callees &Unit) {
  Faults Found;
  for (const Event &Each : Function.Events) {
    if (Each.What != Event::Added && Each.What != Event::Viewed)
      continue;
    const Value &Start = Each.Operands[0], &Amount = Each.Operands[1];
    // An interop buffer that is passed whole brings its offset along.
    const bool HasOffset = Start.is(Value::Array) || Start.Applied > 0;
    const Term *Again = Start.hasOwner() && HasOffset && !Amount.termOf(Start.Of, /*Negative=*/true)
                            ? Amount.termOf(Start.Of)
                            : nullptr;
    const bool IsInPointer = Again != nullptr;
    if (!Again)
      Again = repeatedTerm(Amount);
    if (!Again || Again->Of.HasNoOffset ||
        (Again->From.IsInner && (!IsInPointer || Start.From.IsInner)))
      continue;
    Found.push_back(faultAt(Each.What == Event::Viewed ? Fault::ViewCountsTwice : Fault::AddedTwice,
                            Each, IsInPointer ? Start.Of : Again->Of,
                            IsInPointer ? Start.From : Source()));
    if (!IsInPointer || Again->Of == Start.Of)
      addRepair(Each, *Again, *Function.Body, Unit.words(), Found.back());
  }
  return Found;
}

} // namespace ndmigrate
