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
constexpr Wording BitsAsBytes{"offset of '%0' counts bits in this bitmap, but moves its pointer by "
                              "whole bytes; a view would start too late",
                              "the bitmap is read here", "it is used here"};
constexpr Wording BitsRounded{"offset of '%0' is rounded down to whole bytes, and the bits that "
                              "are left are never added; a view would start too early",
                              "the bitmap is read here", "it is used here"};
constexpr Wording KeptAcrossTypes{"offset of '%0' is kept for a view whose elements have another "
                                  "size; it would start at the wrong byte",
                                  "the offset is read here", "it is used here"};
constexpr Wording WrongStrideUnit{"stride of '%0' counts %1, and is added to a pointer that does "
                                  "not; this reads the wrong elements",
                                  "the stride is read here", "it is used here"};
constexpr Wording LengthAsBytes{
    "a number of elements of '%0' is used as an offset in bytes; the view would start too early",
    "the number is read here", "it is used here"};
constexpr Wording StrideWraps{
    "stride of '%0' is multiplied by an index in 32 bits; in a large array the product wraps",
    "the stride is read here", "it is used here"};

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
      else if (Each.What == Event::Called)
        readCall(Each);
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
    // What follows from one pointer is one fault.
    const bool IsOfPointer = !Offset.Unit;
    if (IsOfPointer &&
        (Function.readingsOf(Offset.Of).OffsetTested || !Reported.insert(Offset.From.At).second))
      return;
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
    if (Start.InBits || Added.CountsBits)
      return readBits(Added);
    if (Added.Unit)
      expect(*Added.Unit, Amount, Added);
    readSteps(Added);
    if (Start.MovedAsBytes.At && Amount.IsMoved && Amount.Counter)
      report(ElementsAsBytes, Added, {Start.Of, {}, Start.MovedAsBytes});
    const Term *Own = Start.hasOwner() ? Amount.termOf(Start.Of) : nullptr;
    if (Own && Own->Unit == OffsetUnit::Elements && Start.Width > 1 && Added.Width > 1 &&
        Start.Width != Added.Width)
      report(OtherElementSize, Added, *Own);
    if (Own && !Own->IsScaled && Own->Unit == OffsetUnit::Elements && Added.What == Event::Viewed &&
        Amount.Terms.size() == 1 && llvm::any_of(Added.Operands, [&](const Value &Each) {
          return isInOtherElements(Each, Start.Of);
        }))
      report(KeptAcrossTypes, Added, *Own);
  }

  /// A length that went through an element size counts bytes, or elements of another type.
  static bool isInOtherElements(const Value &Length, const Owner &Array) {
    return Length.is(Value::Extent) && Length.Of == Array && Length.Unit &&
           (Length.IsScaled || Length.Unit == OffsetUnit::Bytes);
  }

  void readBits(const Event &Added) {
    const Value &Start = Added.Operands[0], &Amount = Added.Operands[1];
    if (Added.What != Event::Added || !Start.hasOwner())
      return;
    const Term *Own = Amount.termOf(Start.Of);
    const Readings &Read = Function.readingsOf(Start.Of);
    if (Added.CountsBits ? Start.is(Value::Pointer) && Start.Applied > 0 && !Own
                         : Own && !Added.IsByCallee)
      report(BitsAsBytes, Added, {Start.Of, {}, Start.From});
    else if (Amount.WholeBytesOf == Start.Of.Id && !Added.IsByCallee && !Read.BitInByte &&
             (!Amount.Counter || Function.BitCounters.contains(Amount.Counter)))
      report(BitsRounded, Added, {Start.Of, {}, Start.From});
  }

  /// Strides and lengths, as far as they move a pointer.
  void readSteps(const Event &Added) {
    const Value &Start = Added.Operands[0], &Amount = Added.Operands[1];
    if (Amount.From.IsInner)
      return;
    const bool IsOtherUnit = Amount.Unit && Added.Unit && Amount.Unit != Added.Unit;
    // Bytes may be the elements.
    const bool StepsInElements = Added.Width > 1;
    if (Amount.is(Value::Index) && IsOtherUnit && Start.is(Value::Pointer) &&
        (StepsInElements || Start.IsTyped))
      Found.push_back(faultAt(WrongStrideUnit, Added, Amount.Of, Amount.From,
                              Amount.Unit == OffsetUnit::Bytes ? "bytes" : "elements"));
    else if (Amount.is(Value::Extent) && IsOtherUnit && Added.IsByCallee &&
             Added.Unit == OffsetUnit::Bytes)
      Found.push_back(faultAt(LengthAsBytes, Added, Amount.Of, Amount.From));
    else if (Amount.Wraps && Amount.is(Value::Index) && !Function.ChecksRange)
      Found.push_back(faultAt(StrideWraps, Added, Amount.Of, Amount.From));
  }

  void readCall(const Event &Call) {
    for (const Value &Pointer : Call.Operands)
      if (Pointer.MovedAsBytes.At && llvm::any_of(Call.Operands, [&](const Value &Each) {
            return Each.is(Value::Extent) && Each.Of == Pointer.Of && Each.IsScaled;
          }))
        report(ElementsAsBytes, Call, {Pointer.Of, {}, Pointer.MovedAsBytes});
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
      if (Combined.IsSum && (Length.is(Value::Extent) || Length.is(Value::Index)) &&
          Length.Unit == OffsetUnit::Bytes)
        expect(OffsetUnit::Bytes, Amount, Combined);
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
    if (!Function.ChecksRange && llvm::none_of(Number.Terms, std::mem_fn(&Term::IsNegative)) &&
        !(Call && Call->Callee && Call->Callee->isVariadic()))
      report(NarrowedOffset, Narrowed, *Number.knownOffset(), std::to_string(Narrowed.Width));
  }

  /// Only a pointer that was moved in bytes, by an offset times a "sizeof", has promised a width.
  void readRetyping(const Event &Retyped) {
    const Value &Pointer = Retyped.Operands[0];
    const QualType From = cast<CastExpr>(Retyped.At)->getSubExpr()->getType()->getPointeeType();
    if (Pointer.MovedAsBytes.At && Retyped.Width == 0)
      report(ElementsAsBytes, Retyped, {Pointer.Of, {}, Pointer.MovedAsBytes});
    else if (Pointer.SteppedAsBytes.At && Retyped.Width == 0 && !Pointer.SteppedAsBytes.IsInner)
      Found.push_back(
          faultAt(WrongStrideUnit, Retyped, Pointer.Of, Pointer.SteppedAsBytes, "elements"));
    else if (!From.isNull() && From->isCharType() && Pointer.WidthIsFromOffset)
      report(OtherElementSize, Retyped, {Pointer.Of, {}, Pointer.From});
  }

  const FunctionEvents &Function;
  std::vector<std::pair<const Event *, const Term *>> UsedAsBytes;
  std::map<std::string, const Event *> UsedAsElements;
  std::set<const Expr *> Reported;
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
