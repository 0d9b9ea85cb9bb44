#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr Wording ElementsAsBytes{
    "offset of '%0' counts elements but is used as bytes; a view would start too early",
    "the offset is read here", "it is used here"};
constexpr Wording BytesAsElements{
    "offset of '%0' counts bytes but is used as elements; a view would start too late",
    "the offset is read here", "it is used here"};
constexpr Wording UsedInBothUnits{"'%0' is used as bytes here and as elements elsewhere; one of "
                                  "the two is wrong by the element size",
                                  "", "it is multiplied by an element size here"};
constexpr Wording NarrowedOffset{"offset of '%0' is narrowed to %1 bits; a view far into a large "
                                 "array would read the wrong elements",
                                 "the offset is read here", "it is used here"};
constexpr Wording OtherElementSize{"offset of '%0' is scaled by another element size than its own; "
                                   "a view would start at the wrong byte",
                                   "the offset is read here", "it is used here"};

class WrongUnitFinder {
public:
  explicit WrongUnitFinder(const FunctionEvents &Function) : Function(Function) {}

  Faults find() {
    for (const Event &Each : Function.Events)
      if (Each.What == Event::Added || Each.What == Event::Viewed)
        readAddition(Each);
      else if (Each.What == Event::Scaled)
        readScaling(Each);
      else if (Each.What == Event::Combined)
        readCombination(Each);
      else if (Each.What == Event::Narrowed)
        readNarrowing(Each);
      else if (Each.What == Event::Retyped)
        readRetyping(Each);
    for (const auto &[Use, Offset] : UsedAsBytes)
      if (const auto Scaling = UsedAsElements.find(Offset->Of.Id);
          Scaling != UsedAsElements.end()) {
        Found.push_back(faultAt(UsedInBothUnits, *Use, Offset->Of, {}));
        Found.back().Consequence = Scaling->second->At->getExprLoc();
      }
    return Found;
  }

private:
  void report(const Wording &Says, const Event &Happened, const Term &Offset,
              std::string Other = "") {
    if (!Offset.From.IsInner && !Offset.Of.HasNoOffset)
      Found.push_back(faultAt(Says, Happened, Offset.Of, Offset.From, std::move(Other)));
  }

  void expect(OffsetUnit Wanted, const Value &Amount, const Event &Happened) {
    for (const Term &Each : Amount.Terms)
      if (Each.Unit && Each.Unit != Wanted)
        report(Wanted == OffsetUnit::Bytes ? ElementsAsBytes : BytesAsElements, Happened, Each);
  }

  void readAddition(const Event &Added) {
    const Value &Start = Added.Operands[0], &Amount = Added.Operands[1];
    if (Added.Unit)
      expect(*Added.Unit, Amount, Added);
    const Term *Own = Start.hasOwner() ? Amount.termOf(Start.Of) : nullptr;
    if (Own && Own->Unit == OffsetUnit::Elements && Start.Width > 1 && Added.Width > 1 &&
        Start.Width != Added.Width)
      report(OtherElementSize, Added, *Own);
  }

  bool mayDifferInType(const Owner &Measured, const Owner &Moved) const {
    const std::pair Both(Measured.Id, Moved.Id);
    const bool AreTold = !Moved.IsInterop && !Measured.IsAnonymous && !Moved.IsAnonymous;
    return AreTold && !Measured.sharesStorageWith(Moved) && !Function.Alike.contains(Both) &&
           !Function.OfOneType.contains(Both);
  }

  void readScaling(const Event &Scaling) {
    const Value &Number = Scaling.Operands[0], &Size = Scaling.Operands[1];
    expect(Scaling.Divides ? OffsetUnit::Bytes : OffsetUnit::Elements, Number, Scaling);
    for (const Term &Each : Number.Terms) {
      if (!Each.Unit && !Each.IsScaled && !Scaling.Divides && !Scaling.isInner() &&
          !Each.Of.Id.empty())
        UsedAsElements.try_emplace(Each.Of.Id, &Scaling);
      if (Each.Unit == OffsetUnit::Elements && !Scaling.Divides && Size.hasOwner() &&
          mayDifferInType(Size.Of, Each.Of))
        report(OtherElementSize, Scaling, Each, Size.Of.Name);
    }
  }

  void readCombination(const Event &Combined) {
    for (const auto &[Length, Amount] : {std::tie(Combined.Operands[0], Combined.Operands[1]),
                                         std::tie(Combined.Operands[1], Combined.Operands[0])}) {
      if (Length.is(Value::StorageLength))
        expect(OffsetUnit::Elements, Amount, Combined);
      if (!Length.is(Value::StorageBytes))
        continue;
      expect(OffsetUnit::Bytes, Amount, Combined);
      for (const Term &Each : Amount.Terms)
        if (!Each.Unit && !Each.IsScaled && !Combined.isInner())
          UsedAsBytes.emplace_back(&Combined, &Each);
    }
  }

  void readNarrowing(const Event &Narrowed) {
    const Value &Number = Narrowed.Operands[0];
    const Stmt *User = Function.Body->parentOf(Narrowed.At);
    while (isa_and_nonnull<CastExpr, ParenExpr>(User))
      User = Function.Body->parentOf(User);
    const auto Call = Invocation::of(User);
    // The distance between two offsets may be small, and a number that is only printed does no
    // harm.
    if (llvm::none_of(Number.Terms, std::mem_fn(&Term::IsNegative)) &&
        !(Call && Call->Callee && Call->Callee->isVariadic()))
      report(NarrowedOffset, Narrowed, *Number.knownOffset(), std::to_string(Narrowed.Width));
  }

  /// Only a pointer that was moved in bytes, by an offset times a "sizeof", has promised a width.
  void readRetyping(const Event &Retyped) {
    const Value &Pointer = Retyped.Operands[0];
    const QualType From = cast<CastExpr>(Retyped.At)->getSubExpr()->getType()->getPointeeType();
    if (!From.isNull() && From->isCharType() && Pointer.WidthIsFromOffset)
      report(OtherElementSize, Retyped, {Pointer.Of, {}, Pointer.From});
  }

  const FunctionEvents &Function;
  std::vector<std::pair<const Event *, const Term *>> UsedAsBytes;
  std::map<std::string, const Event *> UsedAsElements;
  Faults Found;
};

class OffsetUnitsCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis & /*Unit*/) override {
    for (const FunctionEvents *Function : flows())
      for (const Fault &Found : WrongUnitFinder(*Function).find())
        report(Found);
  }
};

const RegisterCheck<OffsetUnitsCheck>
    Entry({.Name = "nd4j-offset-units", .Needs = {Trigger::ReadsPart}, .FindsBugs = true});

} // namespace
} // namespace ndmigrate
