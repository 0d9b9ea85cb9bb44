#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr Wording OthersShape{"data of '%0' is used with the shape of '%1'; unless their layouts "
                              "are equal, this reads the wrong elements",
                              "this part of '%0' is read here", "it is used here"};
constexpr Wording OthersOffset{
    "data of '%0' is used with the offset of '%1'; this reads the wrong elements",
    "this part of '%0' is read here", "it is used here"};
constexpr Wording OthersDevicePart{"host part of '%0' is passed with the device part of '%1'; the "
                                   "result depends on where the code runs",
                                   "this part of '%0' is read here", "it is used here"};
constexpr Wording DeviceAsHost{
    "device part of '%0' is used as its host part; with a device, host code cannot read it",
    "this part of '%0' is read here", "it is used here"};
constexpr Wording HostAsDevice{
    "host data of '%0' is passed as its device data; a device cannot read it",
    "this part of '%0' is read here", "it is used here"};
constexpr Wording WholeLength{"length of the whole storage is used with a pointer that includes "
                              "the offset of '%0'; a view would run past the end",
                              "this part of '%0' is read here", "it is used here"};

class MismatchFinder {
public:
  MismatchFinder(const FunctionEvents &Function, FunctionCache &Functions)
      : Function(Function), Functions(Functions) {}

  Faults find() {
    for (const Event &Each : Function.Events)
      if (Each.What == Event::Added || Each.What == Event::Viewed)
        readAddition(Each);
      else if (Each.What == Event::Accessed)
        readAccess(Each);
      else if (Each.What == Event::Called)
        readCall(Each);
    return Found;
  }

private:
  static bool areApart(const Owner &A, const Owner &B) {
    return !A.Id.empty() && !B.Id.empty() && !A.IsAnonymous && !B.IsAnonymous && A.Id != B.Id &&
           A.IsInterop == B.IsInterop;
  }

  /// A shape may be borrowed from an array that is known to be laid out alike.
  bool haveOtherShapes(const Owner &A, const Owner &B) const {
    return areApart(A, B) && !A.sharesStorageWith(B) && !Function.Alike.contains({A.Id, B.Id});
  }

  void report(const Wording &Says, const Event &Happened, const Value &Part, const Owner &Other,
              const Expr *At = nullptr) {
    if (Part.From.IsInner || (Happened.isInner() && Settled.contains(Happened.Site)))
      return;
    Found.push_back(faultAt(Says, Happened, Part.Of, Part.From, Other.Name));
    if (At && !Happened.isInner())
      Found.back().At = At->getBeginLoc();
    Settled.insert(Happened.Site);
  }

  void readAddition(const Event &Added) {
    const Value &Start = Added.Operands[0], &Amount = Added.Operands[1];
    if (Added.What == Event::Added && !Added.IsByCallee && Start.is(Value::Pointer))
      readIndex(Added);
    readBaseWithWholeLength(Added);
    const Term *Offset = Amount.knownOffset();
    if (!Offset || Offset->IsNegative || Offset->Of.HasNoOffset)
      return;
    // This cuts from a whole array the rows that a slice of it has.
    if (const AccessPath *Path = Functions.paths().of(*Added.At);
        Path && Path->Gives == Member::Slice)
      return;
    const bool IsOthers = areApart(Start.Of, Offset->Of) && !Start.Of.sharesStorageWith(Offset->Of);
    const bool HasOwnToo = Amount.termOf(Start.Of) || Amount.termOf(Start.Of, /*Negative=*/true);
    if (IsOthers && !HasOwnToo && !comparesOffsets(Start.Of, Offset->Of))
      report(OthersOffset, Added, Start, Offset->Of);
  }

  bool comparesOffsets(const Owner &A, const Owner &B) const {
    return llvm::any_of(Function.Events, [&](const Event &Each) {
      if (Each.What != Event::Combined || Each.IsSum)
        return false;
      const Value &Left = Each.Operands[0], &Right = Each.Operands[1];
      return ((Left.termOf(A) && Right.termOf(B)) || (Left.termOf(B) && Right.termOf(A)));
    });
  }

  bool isIndexedByOwnShape(const Owner &Array) const {
    return llvm::any_of(Function.Events, [&](const Event &Each) {
      return Each.What == Event::Added && Each.Operands[0].Of == Array &&
             Each.Operands[1].is(Value::Index) && Each.Operands[1].Of == Array;
    });
  }

  void readIndex(const Event &Access) {
    const Value &Pointer = Access.Operands[0], &Index = Access.Operands[1];
    // Beside a general path with the array's own shape, this is the fast one for equal layouts.
    if (Index.is(Value::Index) && haveOtherShapes(Pointer.Of, Index.Of) &&
        !isIndexedByOwnShape(Pointer.Of) && Borrowed.emplace(Pointer.Of.Id, Index.Of.Id).second)
      report(OthersShape, Access, Pointer, Index.Of);
  }

  void readAccess(const Event &Access) {
    const Value &Pointer = Access.Operands[0];
    if (Pointer.OnDevice && !Access.isInner() && !Function.Body->lambdaOf(Access.At) &&
        !isDeviceCode(*Function.Body->function(), Functions.library()))
      report(DeviceAsHost, Access, Pointer, {});
  }

  void readCall(const Event &Call) {
    const Invocation Invoked = *Invocation::of(Call.At);
    if (!Invoked.Callee || Invoked.Callee->isVariadic())
      return;
    readLengths(Call, Invoked);
    if (llvm::none_of(Call.Operands, [](const Value &Each) { return Each.is(Value::Shape); }))
      return;
    const std::vector<Group> &Groups = Functions.groupsOf(*Invoked.Callee);
    for (const Group &Parts :
         Groups.empty() && !Call.IsFollowed ? typedPairsOf(*Invoked.Callee) : Groups)
      if (*Parts.parts().rbegin() < static_cast<int>(Call.Operands.size()))
        readGroup(Call, Invoked, Parts);
  }

  /// Kernels that take typed pointers have no groups, but their names still pair up.
  std::vector<Group> typedPairsOf(const FunctionDecl &Callee) const {
    std::vector<Group> Pairs;
    const NameWords &Names = Functions.library().profile().Names;
    for (unsigned Shape = 1; Shape < Callee.getNumParams(); ++Shape) {
      const NameHints Data = hintsOf(Callee.getParamDecl(Shape - 1)->getName(), Names);
      const NameHints Layout = hintsOf(Callee.getParamDecl(Shape)->getName(), Names);
      if (Layout.Shape && !Layout.Table && !Data.Shape && shareStem(Data, Layout))
        Pairs.push_back({static_cast<int>(Shape - 1), static_cast<int>(Shape)});
    }
    return Pairs;
  }

  void readGroup(const Event &Call, const Invocation &Invoked, const Group &Parts) {
    const Value &Data = Call.Operands[Parts.Data], &Shape = Call.Operands[Parts.Shape];
    if (Data.is(Value::Pointer) && Shape.is(Value::Shape) && haveOtherShapes(Data.Of, Shape.Of))
      report(OthersShape, Call, Data, Shape.Of, Invoked.Arguments[Parts.Shape]);
    const size_t Before = Found.size();
    for (const auto &[Host, Device] :
         {std::pair(Parts.Data, Parts.DeviceData), std::pair(Parts.Shape, Parts.DeviceShape)}) {
      if (Device == NoParam || Found.size() > Before)
        continue;
      const Value &OnHost = Call.Operands[Host], &OnDevice = Call.Operands[Device];
      if (OnHost.OnDevice)
        report(DeviceAsHost, Call, OnHost, {}, Invoked.Arguments[Host]);
      else if (OnDevice.is(Value::Pointer) && !OnDevice.OnDevice)
        report(HostAsDevice, Call, OnDevice, {}, Invoked.Arguments[Device]);
      else if (OnHost.What == OnDevice.What &&
               (OnHost.is(Value::Pointer) ? areApart(OnHost.Of, OnDevice.Of)
                                          : haveOtherShapes(OnHost.Of, OnDevice.Of)))
        report(OthersDevicePart, Call, OnHost, OnDevice.Of, Invoked.Arguments[Device]);
    }
  }

  bool isWholeLengthFor(const Value &Pointer, const Value &Length) const {
    const bool IsWhole =
        (Length.is(Value::StorageBytes) || Length.is(Value::StorageLength)) && Length.Applied == 0;
    const bool MayStartLater = (Pointer.is(Value::Pointer) || Pointer.is(Value::Storage)) &&
                               Pointer.Applied > 0 && !Pointer.Of.HasNoOffset;
    return IsWhole && MayStartLater && Pointer.Of == Length.Of &&
           !Function.readingsOf(Pointer.Of).OffsetTested;
  }

  /// The pointer and the offset are passed apart, and the length right after them.
  void readBaseWithWholeLength(const Event &Added) {
    const std::optional<Invocation> Invoked =
        Added.IsByCallee ? Invocation::of(Added.At) : std::nullopt;
    if (!Invoked || Added.Operands.size() != Invoked->Arguments.size() + 2)
      return;
    const size_t Next =
        llvm::find(Invoked->Arguments, Added.Amount) - Invoked->Arguments.begin() + 1;
    const VarDecl *Param = Next < Invoked->Arguments.size()
                               ? Invoked->parameterFor(Invoked->Arguments[Next])
                               : nullptr;
    // One that is named after the storage may be meant as a bound.
    if (Param && !hintsOf(Param->getName(), Functions.library().profile().Names).Data &&
        isWholeLengthFor(shifted(Added.Operands[0], Added.Operands[1], false),
                         Added.Operands[Next + 2]))
      report(WholeLength, Added, Added.Operands[0], {}, Invoked->Arguments[Next]);
  }

  void readLengths(const Event &Call, const Invocation &Invoked) {
    for (const auto [Length, Written] : llvm::zip(Call.Operands, Invoked.Arguments))
      for (const Value &Pointer : Call.Operands)
        if (isWholeLengthFor(Pointer, Length))
          report(WholeLength, Call, Pointer, {}, Written);
  }

  const FunctionEvents &Function;
  FunctionCache &Functions;
  /// Calls that have a finding: what follows from it inside the callee is no news.
  std::set<const Expr *> Settled;
  /// Each array that is indexed by another's shape is one finding.
  std::set<std::pair<std::string, std::string>> Borrowed;
  Faults Found;
};

class MismatchedArrayPartsCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const FunctionEvents *Function : flows())
      for (const Fault &Found : MismatchFinder(*Function, Unit.Functions).find())
        report(Found);
  }
};

const RegisterCheck<MismatchedArrayPartsCheck> Entry({.Name = "nd4j-mismatched-array-parts",
                                                      .Needs = {Trigger::ReadsPart},
                                                      .FindsBugs = true});

} // namespace
} // namespace ndmigrate
