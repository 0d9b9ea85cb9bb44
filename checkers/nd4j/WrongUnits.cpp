#include "checkers/analysis/flow/Faults.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

class UnitChecker {
public:
  explicit UnitChecker(const FunctionEvents &Function) : Function(Function) {}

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
        Found.push_back(faultAt(Fault::UsedInBothUnits, *Use, Offset->Of, {}));
        Found.back().Consequence = Scaling->second->At->getExprLoc();
      }
    return Found;
  }

private:
  void report(Fault::Kind What, const Event &Happened, const Term &Offset, std::string Other = "") {
    if (!Offset.From.IsInner && !Offset.Of.HasNoOffset)
      Found.push_back(faultAt(What, Happened, Offset.Of, Offset.From, std::move(Other)));
  }

  void expect(OffsetUnit Wanted, const Value &Amount, const Event &Happened) {
    for (const Term &Each : Amount.Terms)
      if (Each.Unit && Each.Unit != Wanted)
        report(Wanted == OffsetUnit::Bytes ? Fault::ElementsAsBytes : Fault::BytesAsElements,
               Happened, Each);
  }

  void readAddition(const Event &Added) {
    const Value &Start = Added.Operands[0], &Amount = Added.Operands[1];
    if (Added.Unit)
      expect(*Added.Unit, Amount, Added);
    const Term *Own = Start.hasOwner() ? Amount.termOf(Start.Of) : nullptr;
    if (Own && Own->Unit == OffsetUnit::Elements && Start.Width > 1 && Added.Width > 1 &&
        Start.Width != Added.Width)
      report(Fault::OtherElementSize, Added, *Own);
  }

  void readScaling(const Event &Scaling) {
    const Value &Number = Scaling.Operands[0], &Size = Scaling.Operands[1];
    expect(Scaling.Divides ? OffsetUnit::Bytes : OffsetUnit::Elements, Number, Scaling);
    for (const Term &Each : Number.Terms) {
      if (!Each.Unit && !Each.IsScaled && !Scaling.Divides && !Scaling.isInner() &&
          !Each.Of.Id.empty())
        UsedAsElements.try_emplace(Each.Of.Id, &Scaling);
      if (Each.Unit == OffsetUnit::Elements && !Scaling.Divides && Size.hasOwner() &&
          !Each.Of.IsInterop && !Size.Of.sharesStorageWith(Each.Of) && !Size.Of.IsAnonymous &&
          !Each.Of.IsAnonymous && !Function.Alike.contains({Size.Of.Id, Each.Of.Id}) &&
          !Function.OfOneType.contains({Size.Of.Id, Each.Of.Id}))
        report(Fault::OtherElementSize, Scaling, Each, Size.Of.Name);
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
      report(Fault::NarrowedOffset, Narrowed, *Number.knownOffset(),
             std::to_string(Narrowed.Width));
  }

  /// Only a pointer that was moved in bytes, by an offset times a "sizeof", has promised a width.
  void readRetyping(const Event &Retyped) {
    const Value &Pointer = Retyped.Operands[0];
    const QualType From = cast<CastExpr>(Retyped.At)->getSubExpr()->getType()->getPointeeType();
    if (!From.isNull() && From->isCharType() && Pointer.WidthIsFromOffset)
      report(Fault::OtherElementSize, Retyped, {Pointer.Of, {}, Pointer.From});
  }

  const FunctionEvents &Function;
  std::vector<std::pair<const Event *, const Term *>> UsedAsBytes;
  std::map<std::string, const Event *> UsedAsElements;
  Faults Found;
};

} // namespace

Faults findWrongUnits(const FunctionEvents &Function, FunctionCache & /*Functions*/) {
  return UnitChecker(Function).find();
}

} // namespace ndmigrate
