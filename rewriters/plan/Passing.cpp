#include "rewriters/plan/Passing.h"

#include "rewriters/plan/Safety.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

Origin::Part offsetPart(OffsetUnit Unit) {
  return Unit == OffsetUnit::Bytes ? Origin::ByteOffset : Origin::ElementOffset;
}

Origin::Part partOfOwnHandle(const Origin &From, const Group &Parts) {
  const int Param = From.Array.Param;
  if (Param == Parts.Shape)
    return Origin::Shape;
  if (Param == Parts.DeviceShape)
    return Origin::DeviceShape;
  if (Param == Parts.Offset)
    return offsetPart(Parts.Unit);
  if (From.Added && (From.Added->Param != Parts.Offset || From.Added->Unit != Parts.Unit))
    return Origin::Unknown;
  const bool IsBase = Parts.hasOffset() && !From.Added;
  if (Param == Parts.DeviceData || From.What == Origin::DeviceData)
    return IsBase ? Origin::DeviceBase : Origin::DeviceData;
  return IsBase ? Origin::Base : Origin::Data;
}

/// Restates an origin in the caller's parameters as a part of the caller's handle.
Origin inTermsOfArrays(Origin From, const Candidate *Caller, const Facts &Known) {
  if (!llvm::all_of(From.Borrowers, [&](auto &Each) { return onlyLooksAtBuffer(Each, Known); }))
    return {};
  if (From.What == Origin::WholeBuffer)
    From.What = Origin::Base;
  if (From.Array.How != NamedArray::Parameter)
    return From;
  const auto Index = Caller ? Caller->handleOf(From.Array.Param) : std::nullopt;
  if (!Index)
    return {};
  const Handle &Own = Caller->Handles[*Index];
  if (Own.Parts.IsList)
    return {};
  const bool IsData =
      From.Array.Param == Own.Parts.Data || From.Array.Param == Own.Parts.DeviceData;
  // The parts were read at the start, and the handle is no longer they if its array has changed.
  const bool MayHaveChanged =
      From.Array.IsShared && !Own.Parts.IsInterop &&
      (Own.Shown.Made.contains(Change::Storage) || (Own.IsShared && Own.mayChange()));
  if (MayHaveChanged || (From.Added && (!IsData || Own.HasBareOffset)))
    return {};
  From.What = partOfOwnHandle(From, Own.Parts);
  From.Array = {.Id = "handle " + std::to_string(*Index),
                .How = NamedArray::Parameter,
                .Param = static_cast<int>(*Index),
                .IsConst = Own.IsConst,
                .IsShared = Own.IsShared};
  From.ArrayMayBeNull = Own.MayBeNull;
  From.StorageMayBeNull = Own.MayLackStorage;
  return From;
}

bool isOnlyRead(const Fates &Met) { return Met.upper_bound(Fate::Tested) == Met.end(); }

/// The rule for copying a shape: every use of it is a listed read, in the callees too.
llvm::StringRef troubleWithCopy(const Fates &Met) {
  if (Met.contains(Fate::Written) || Met.contains(Fate::Filled))
    return "a view would copy the shape, and the function writes it";
  if (Met.contains(Fate::Kept))
    return "a view would copy the shape, and the function keeps a pointer into it";
  if (Met.contains(Fate::Compared))
    return "a view would copy the shape, and the function compares its address";
  if (Met.contains(Fate::Overrun))
    return "a view would copy the shape, and the function may read outside it";
  if (Met.contains(Fate::Unseen))
    return "a view would copy the shape, and code that no compile command covers uses it";
  return isOnlyRead(Met) ? ""
                         : "a view would copy the shape, and the function hands it to code that is "
                           "not known only to read it; shape.readers can list such a function";
}

/// A list's items are read into handles before the function starts.
bool mayChangeLists(const Changes &Made) {
  return Made.contains(Change::Lists) || Made.contains(Change::Unknown);
}

constexpr llvm::StringLiteral JumpedOut =
    "a longjmp may leave the call, and would not destroy a view";

class PassingChooser {
public:
  PassingChooser(const Call &Site, const Candidate &Function, const Handle &Callee,
                 const Candidate *Caller, const Facts &Known)
      : Site(Site), Function(Function), Parts(Callee.Parts), Asks(Callee.Asks), Shown(Callee.Shown),
        Caller(Caller), Known(Known), IsSettled(Function.OldForm == Candidate::Shim::Exists),
        TakesDeviceAsItIs(Callee.TakesDeviceAsItIs), Data(originOf(Parts.Data)),
        Shape(originOf(Parts.Shape)), Offset(originOf(Parts.Offset)),
        DeviceData(originOf(Parts.DeviceData)), DeviceShape(originOf(Parts.DeviceShape)) {}

  Passing choose() const {
    if (Parts.IsList)
      return passList();
    if (Shown.OffsetIsReference && !argument(Parts.Offset).IsPrivate && !IsSettled &&
        (!Shown.Made.empty() || !llvm::all_of(Site.Arguments, std::mem_fn(&Argument::IsPure))))
      return refuse("it passes a reference to an offset that may change during the call");
    if (Shape.What == Origin::Null && mayPassNull())
      return {.How = Passing::Null, .MayBeNull = true, .Dropped = Parts.parts()};
    if (llvm::any_of(Parts.parts(), [&](int Param) {
          const Argument &Value = argument(Param);
          return !Value.Text && (Value.DefaultText.empty() || Param == Parts.Data);
        }))
      return refuse("it leaves a part to a default argument that cannot be written at the call");
    Passing Result = isOneArray() ? passArray() : passView();
    if (!argument(Parts.DeviceShape).IsPure)
      Result.Dropped.erase(Parts.DeviceShape);
    Result.NeedsDeviceAsItIs = accessorMatters() && Asks.UsesDeviceData && passesDeviceAsItIs() &&
                               !argument(Parts.DeviceData).IsNeverNull;
    return Result;
  }

private:
  const Argument &argument(int Param) const {
    static const Argument Absent{.From = {Origin::Null}, .IsPure = true};
    return Param == NoParam ? Absent : Site.Arguments[Param];
  }
  Origin originOf(int Param) const { return inTermsOfArrays(argument(Param).From, Caller, Known); }
  static Passing refuse(llvm::StringRef Why) { return {.Remark = Why.str()}; }

  bool arePartsPure() const {
    return llvm::all_of(Parts.parts(), [&](int Param) { return argument(Param).IsPure; });
  }

  /// An array's storage is read as its own type, so the callee's reads tell its elements' size.
  bool hasElementsOf(const Origin &Part) const {
    const auto AreRead = [&](unsigned Size) { return Asks.ReadSizes == std::set{Size}; };
    return (Part.ScaledBy == 0 || AreRead(Part.ScaledBy)) &&
           (Part.SummedAs == 0 || Asks.ReadSizes.empty() || AreRead(Part.SummedAs) || AreRead(0));
  }

  bool isOwn(const Origin &Part, Origin::Part What) const {
    return Shape.What == Origin::Shape && Part.What == What && Part.Array.Id == Shape.Array.Id &&
           hasElementsOf(Part);
  }

  bool isOwnStorage() const {
    return Shape.Array.How != NamedArray::Parameter &&
           (isOwn(Data, Origin::Base) || isOwn(Data, Origin::Data) ||
            isOwn(Data, Origin::BufferView));
  }

  bool mayPassNull() const {
    return arePartsPure() && (Shown.MayLackParts || llvm::all_of(Parts.parts(), [&](int Param) {
                                return originOf(Param).What == Origin::Null;
                              }));
  }

  bool ignoresDeviceShape() const {
    return Parts.DeviceShape == NoParam || !Asks.UsesDeviceShape ||
           Parts.DeviceShapeIs == ShapeForm::InBuffer ||
           (Shown.OfDeviceShape.empty() && !IsSettled);
  }

  /// Whether the device shape that a handle brings by itself will do. A null one means "not
  /// needed".
  bool isDeviceShapeImplied() const {
    if (ignoresDeviceShape())
      return true;
    const Fates &Met = Shown.OfDeviceShape;
    if (Met.contains(Fate::Tested) || Met.contains(Fate::Compared) || Met.contains(Fate::Kept))
      return false;
    const int Repeats = argument(Parts.DeviceShape).SameAs;
    const bool IsHostShape = isOwn(DeviceShape, Origin::Shape) ||
                             (Repeats != NoParam && Repeats == argument(Parts.Shape).SameAs);
    return DeviceShape.What == Origin::Null ||
           (isOnlyRead(Met) && (IsHostShape || isOwn(DeviceShape, Origin::DeviceShape)));
  }

  bool accessorMatters() const {
    return Parts.DeviceData != NoParam && Shown.MayMakeDeviceData &&
           !(Parts.hasOffset() && Asks.ObservesOffset);
  }

  /// Only a caller that asked the array itself has had the device side made.
  bool passesDeviceAsItIs() const {
    if (DeviceData.What != Origin::DeviceData || DeviceData.IsAsItIs)
      return true;
    if (DeviceData.Array.How != NamedArray::Parameter)
      return false;
    const Handle &Own = Caller->Handles[DeviceData.Array.Param];
    return Own.Parts.IsInterop || Own.TakesDeviceAsItIs;
  }

  /// The rule for passing an array: each part is its own, and is still so when the callee reads it.
  bool isOneArray() const {
    const bool IsBase = isOwn(Data, Origin::Base);
    if ((!IsBase && !isOwn(Data, Origin::Data)) ||
        (!isDeviceShapeImplied() && !isOwn(DeviceShape, Origin::DeviceShape)))
      return false;
    const bool IgnoresDevice = !Asks.UsesDeviceData && argument(Parts.DeviceData).IsPure;
    if (Parts.DeviceData != NoParam && !IgnoresDevice &&
        !isOwn(DeviceData, IsBase ? Origin::DeviceBase : Origin::DeviceData))
      return false;
    // The body reads the device pointer in one way for all callers.
    if (!IgnoresDevice && accessorMatters() &&
        (IsSettled || (TakesDeviceAsItIs && !passesDeviceAsItIs())))
      return false;
    if (Shown.ReadsLate && mayChangeArrays(Shown.Made) && Shape.Array.IsShared)
      return false;
    const bool IsZero = Offset.What == Origin::Null;
    if (Shape.Array.HasNoOffset)
      return IsZero || isOwn(Offset, Origin::ElementOffset) || isOwn(Offset, Origin::ByteOffset);
    if (IsSettled && Parts.Scale != 0 && passesBareOffset())
      return false;
    return IsBase ? isOwn(Offset, offsetPart(Parts.Unit)) : IsZero && !Asks.ObservesOffset;
  }

  bool passesBareOffset() const {
    return Shape.Array.How == NamedArray::Parameter && Data.What == Origin::Base &&
           Caller->Handles[Shape.Array.Param].HasBareOffset;
  }

  Passing passArray() const {
    const bool IsHandle = Shape.Array.How == NamedArray::Parameter;
    Passing Result{IsHandle ? Passing::OwnHandle : Passing::Array, Shape.Array};
    Result.MayBeNull = Data.ArrayMayBeNull && Shape.ArrayMayBeNull;
    // The data accessor is safe on an array without storage, and the storage's are not.
    Result.MayLackStorage =
        Data.StorageMayBeNull || DeviceData.StorageMayBeNull ||
        (Data.What == Origin::Data && !IsHandle && DeviceData.What == Origin::Null &&
         (Parts.DeviceData != NoParam || Shape.Array.HasNoOffset));
    Result.PassesOffset = Data.What == Origin::Base;
    Result.HasBareOffset = Result.Unfolds = passesBareOffset();
    for (const Origin *Each : {&Data, &DeviceData})
      if (Each->Added)
        Result.AddedSteps.insert(Each->Added->Step);
    Result.Dropped = Parts.parts();
    return Result;
  }

  /// A view that copies cannot be made of a null shape.
  bool mayLackShape() const {
    const bool ShapeIsThere =
        argument(Parts.Shape).IsNeverNull || (Shape.What == Origin::Shape && !Shape.ArrayMayBeNull);
    return !Shown.ViewsBorrow && !ShapeIsThere && !Shown.NeedsShape;
  }

  /// An optional array's parts are all null when it is.
  bool arePartsNullTogether() const {
    return llvm::all_of(Parts.parts(), [&](int Param) {
      const Origin From = originOf(Param);
      return From.What == Origin::Null ||
             (From.What != Origin::Unknown && From.ArrayMayBeNull && Shape.What == Origin::Shape &&
              From.Array.Id == Shape.Array.Id);
    });
  }

  /// A view reads its buffer, and may copy its shape, before the other arguments are done.
  Changes changesByOtherArguments() const {
    Changes All;
    for (const auto [Index, Each] : llvm::enumerate(Site.Arguments))
      if (!Parts.parts().contains(static_cast<int>(Index)) ||
          std::cmp_equal(Index, Parts.DeviceShape))
        All.insert(Each.Made.begin(), Each.Made.end());
    return All;
  }

  llvm::StringRef troubleWithCopyingView() const {
    if (Shape.What == Origin::DeviceShape)
      return "it passes a device shape, from which the host cannot make a view";
    const Argument &Given = argument(Parts.Shape);
    if (mayLackShape() &&
        !(arePartsPure() && (Shown.MayLackParts || IsSettled || arePartsNullTogether())))
      return "the shape that it passes may be null, and then no view can be made";
    if (!Given.IsPrivate && mayChangeArrays(changesByOtherArguments()))
      return "a view would copy the shape, and another argument may change it";
    // The shim makes the same view.
    if (IsSettled)
      return "";
    if (const llvm::StringRef Trouble = troubleWithCopy(Shown.OfShape); !Trouble.empty())
      return Trouble;
    const bool IsOwnCopy = Shape.Array.How == NamedArray::Parameter && !Shape.Array.IsShared &&
                           Shape.What == Origin::Shape;
    if (!Given.IsPrivate && !IsOwnCopy && !Shown.OfShape.empty() && mayChangeArrays(Shown.Made))
      return "a view would copy the shape, and the function may change it by another route";
    if (!Parts.IsInterop)
      return "";
    const Argument &Buffer = argument(Parts.Data);
    const bool IsAbsent = Data.What == Origin::Null && Given.IsEmptyShape;
    if (Asks.TestsBuffer && !Buffer.IsNeverNull && !IsAbsent && !isOwn(Data, Origin::Data))
      return "the function tests its buffer, and an array with elements cannot be without one";
    const bool IsWhole = Data.What == Origin::Base || Buffer.IsWholeElements ||
                         isOwn(Data, Origin::BufferView) || isOwn(Data, Origin::Data);
    if (Asks.ReadsBuffer && !IsWhole && !IsAbsent)
      return "the function reads its buffer's offset or storage, and that offset may be no whole "
             "number of elements";
    return "";
  }

  /// The rule for folding, at a call: the offset must come to count the elements of the shape.
  void chooseOffsetForm(Passing &Result) const {
    const Argument &Given = argument(Parts.Offset);
    if (Offset.What == Origin::Null) {
      Result.Dropped.insert(Parts.Offset);
      return;
    }
    const bool IsFolded = !Asks.ObservesOffset;
    if (Parts.Unit == OffsetUnit::Bytes) {
      Result.Form = Passing::InBytes;
      if (IsSettled || Parts.IsInterop)
        return;
      if (isOwn(Data, Origin::Base) && isOwn(Offset, Origin::ElementOffset) &&
          (!IsFolded || Asks.ReadSizes.empty()))
        Result.Needs.insert(Loosening::CountsElements);
      else if (!IsFolded && !Shown.ViewsBorrow && !Given.IsWholeElements &&
               !isOwn(Offset, Origin::ByteOffset))
        Result.Needs.insert(Loosening::CarriesBytes);
      return;
    }
    if (isOwnStorage())
      return;
    // In braces, the product would be a narrowing conversion.
    const bool MayScale = IsFolded && Asks.Steps.size() == 1 && Asks.Steps.begin()->Bytes > 0 &&
                          Given.IsInteger && !Given.IsFarOff && (!Site.IsBraced || arePartsPure());
    if (!MayScale) {
      Result.HasBareOffset = true;
      Result.Unfolds = !Asks.Steps.empty();
      if (IsSettled && Parts.Scale != 0)
        Result = refuse("its offset cannot be turned into bytes as the shim does it");
      return;
    }
    Result.Step = *Asks.Steps.begin();
    const Argument &Pointer = argument(Parts.Data);
    const bool MayAdd = Pointer.IsNeverNull && Pointer.PointeeBytes == Result.Step.Bytes &&
                        Parts.DeviceData == NoParam && !Parts.IsInterop && arePartsPure();
    Result.Form = MayAdd ? Passing::Added : Passing::Scaled;
  }

  bool mayBeJumpedOut() const {
    return Shown.Made.contains(Change::Flow) ||
           (Site.MayBeJumpedOut && Shown.Made.contains(Change::Unknown));
  }

  /// The caller's handle whose lists and count are passed on as they came.
  std::optional<size_t> ownList() const {
    const auto OwnParam = [&](int Param) {
      const Origin &From = argument(Param).From;
      return From.What == Origin::Param && !From.Added ? From.Array.Param : NoParam;
    };
    const auto Which = Caller ? Caller->handleOf(OwnParam(Parts.Data)) : std::nullopt;
    if (!Which)
      return std::nullopt;
    const Group &Own = Caller->Handles[*Which].Parts;
    return Own.IsList && Own.SharesShape == Parts.SharesShape && Own.Data == OwnParam(Parts.Data) &&
                   Own.Shape == OwnParam(Parts.Shape) && Own.Count == OwnParam(Parts.Count)
               ? Which
               : std::nullopt;
  }

  llvm::StringRef troubleWithListView() const {
    const Argument &List = argument(Parts.Data), &Shapes = argument(Parts.Shape);
    if (mayBeJumpedOut())
      return JumpedOut;
    if (!List.Text || !Shapes.Text || !argument(Parts.Count).Text)
      return "it leaves a list or its count to a default argument";
    // The views read the items, and the count a second time.
    if (!argument(Parts.Count).IsPure || !llvm::all_of(Site.Arguments, [](const Argument &Each) {
          return Each.IsPure || Each.Made.empty();
        }))
      return "an argument has an effect that may change the list or its count";
    if (const std::optional<int64_t> Count = argument(Parts.Count).Number;
        Count && List.ListLength > 0 && (*Count == 0 || *Count > List.ListLength))
      return "the count that it passes is not that of the list's items";
    if (!Shown.DoubtOfShape.empty() && Shape.What != Origin::Null)
      return Shown.DoubtOfShape;
    if (Parts.HasDeviceHalf && List.ListLength == 0 && Data.What != Origin::Null)
      return "a backend reads device pointers past the count, and the list's length is not known";
    if (Asks.TestsData && !(List.IsNeverNull && (Shapes.IsNeverNull || Parts.SharesShape)) &&
        !(Data.What == Origin::Null && Shape.What == Origin::Null && !Parts.SharesShape))
      return "the function tests a list for null, and one of the lists may be";
    for (const auto [Index, Each] : llvm::enumerate(Site.Arguments))
      if (!Parts.parts().contains(static_cast<int>(Index)) && Each.SameAs != NoParam &&
          Each.From.What != Origin::Null && mayChangeLists(Shown.Made) &&
          (Each.SameAs == List.SameAs || (Each.SameAs == Shapes.SameAs && !Parts.SharesShape)) &&
          !Function.handleOf(static_cast<int>(Index)))
        return "the list is passed a second time, and the function may change it that way";
    if (mayChangeLists(Shown.Made) &&
        (!List.IsPrivate || (!Shapes.IsPrivate && !Parts.SharesShape)))
      return "other code can reach the list, and may change it during the call";
    if (Shown.OfShape.contains(Fate::Tested) && !(Parts.SharesShape && Shapes.IsNeverNull))
      return "the function tests a shape for null, and a view in a list always has one";
    if (Shown.ViewsBorrow || IsSettled)
      return "";
    if (!Shown.OfShape.empty() && mayChangeArrays(Shown.Made))
      return "a view would copy each shape, and the function may change one by another route";
    return troubleWithCopy(Shown.OfShape);
  }

  /// The device's lists, if the handle has any, are unused.
  Passing passList() const {
    if (!argument(Parts.DeviceData).IsPure || !argument(Parts.DeviceShape).IsPure)
      return refuse("a list for the device is no longer needed, and its argument has an effect");
    if (const std::optional<size_t> Which = ownList())
      return {.How = Passing::OwnHandle,
              .Source = {.How = NamedArray::Parameter, .Param = static_cast<int>(*Which)},
              .Dropped = Parts.parts()};
    if (const llvm::StringRef Trouble = troubleWithListView(); !Trouble.empty())
      return refuse(Trouble);
    Passing Result{.How = Passing::View,
                   .ListLength = Parts.HasDeviceHalf ? argument(Parts.Data).ListLength : 0,
                   .Dropped = {Parts.DeviceData, Parts.DeviceShape}};
    Result.Dropped.erase(NoParam);
    return Result;
  }

  /// The plain form.
  Passing passView() const {
    if (mayBeJumpedOut())
      return refuse(JumpedOut);
    const auto Table = argument(Parts.Shape).Table;
    if (Table == Argument::ShortTable)
      return refuse("what it passes as the shape is too short to be shape information");
    if (!Shown.DoubtOfShape.empty() && Table != Argument::ShapeTable &&
        Shape.What != Origin::Shape && Shape.What != Origin::Null)
      return refuse(Shown.DoubtOfShape);
    if (const llvm::StringRef Trouble = Shown.ViewsBorrow ? "" : troubleWithCopyingView();
        !Trouble.empty())
      return refuse(Trouble);
    if ((Parts.IsInterop || Parts.ShapeIs == ShapeForm::InBuffer) &&
        changesByOtherArguments().contains(Change::Buffers))
      return refuse("another argument may change the interop buffer");
    Passing Result{.How = Passing::View, .MayBeNull = mayLackShape(), .Remark = suspicion().str()};
    Result.MayLackStorage = Parts.IsInterop;
    for (const int Param : {Parts.Shape, Parts.DeviceShape})
      if (argument(Param).IsTypedShape)
        Result.TypedShapes.insert(Param);
    Result.CarriesDeviceShape =
        Shown.ViewsBorrow && !ignoresDeviceShape() && DeviceShape.What != Origin::Null;
    if (Parts.DeviceShape != NoParam && !Result.CarriesDeviceShape)
      Result.Dropped.insert(Parts.DeviceShape);
    if (!Result.CarriesDeviceShape && !isDeviceShapeImplied() && !IsSettled)
      Result.Needs.insert(Loosening::KeepsDeviceShape);
    const bool NeedsDevice = Parts.DeviceData != NoParam && DeviceData.What != Origin::Null &&
                             (Asks.UsesDeviceData || !argument(Parts.DeviceData).IsPure);
    if (Parts.DeviceData != NoParam && !NeedsDevice)
      Result.Dropped.insert(Parts.DeviceData);
    if (Parts.hasOffset())
      chooseOffsetForm(Result);
    return Result;
  }

  llvm::StringRef suspicion() const {
    if (isOwn(Data, Origin::Data) &&
        (isOwn(Offset, Origin::ElementOffset) || isOwn(Offset, Origin::ByteOffset)))
      return "the array's offset is added twice";
    if (isOwn(Data, Origin::Base) && Offset.What == Origin::Null && !Shape.Array.HasNoOffset)
      return "the array's offset is dropped, so a view would give the wrong elements";
    if (isOwn(Data, Origin::Base) && Parts.hasOffset() &&
        isOwn(Offset, Parts.Unit == OffsetUnit::Bytes ? Origin::ElementOffset : Origin::ByteOffset))
      return "the offset is passed in another unit than the function counts in";
    if ((Data.What == Origin::Data || Data.What == Origin::Base) && Shape.What == Origin::Shape &&
        Data.Array.Id != Shape.Array.Id)
      return "one array's data is passed with another's shape";
    return "";
  }

  const Call &Site;
  const Candidate &Function;
  const Group &Parts;
  const Demands &Asks;
  const Safety &Shown;
  const Candidate *Caller;
  const Facts &Known;
  /// The callee has its handles already, so they cannot be fitted to this call.
  const bool IsSettled;
  const bool TakesDeviceAsItIs;
  const Origin Data, Shape, Offset, DeviceData, DeviceShape;
};

} // namespace

Passing choosePassing(const Call &Site, const Candidate &Callee, const Handle &Array,
                      const Candidate *Caller, const Facts &Known) {
  return PassingChooser(Site, Callee, Array, Caller, Known).choose();
}

Passing passingOfShim(const Candidate &Callee, const Handle &Array) {
  Call Forwarding;
  Forwarding.Arguments.resize(std::max(*Array.Parts.parts().rbegin(), Array.Parts.Count) + 1,
                              {.Text = Range(), .IsPure = true, .IsInteger = true});
  return choosePassing(Forwarding, Callee, Array, nullptr, {});
}

Passing passingOfForeignCall(const Handle &Array) {
  const Safety &Shown = Array.Shown;
  if (const llvm::StringRef Trouble = troubleWithCopy(Shown.OfShape);
      !Shown.HandlesBorrow && !Trouble.empty())
    return {.Remark = Trouble.str()};
  if (!Shown.DoubtOfShape.empty())
    return {.Remark = Shown.DoubtOfShape};
  if (Array.Parts.IsList && Array.Asks.TestsData)
    return {.Remark = "the function tests a list for null, and one of the lists may be"};
  Passing Result{.How = Passing::View, .NeedsDeviceAsItIs = Shown.MayMakeDeviceData};
  if (!Array.HasForeignOffset || !Array.Parts.hasOffset())
    return Result;
  if (Array.Parts.Unit == OffsetUnit::Elements)
    Result.HasBareOffset = Result.Unfolds = true;
  else if (Array.Asks.ObservesOffset && !Shown.HandlesBorrow && !Array.Parts.IsInterop)
    Result.Needs.insert(Loosening::CarriesBytes);
  return Result;
}

std::set<Loosening> looseningsForBody(const Handle &Array) {
  std::set<Loosening> Needs;
  // A handle has one offset, and never a null device shape.
  if (Array.Parts.IsInterop && Array.Parts.hasOffset() && Array.Asks.ObservesOffset)
    Needs.insert(Loosening::KeepsOffset);
  if (Array.Shown.OfDeviceShape.contains(Fate::Tested))
    Needs.insert(Loosening::KeepsDeviceShape);
  return Needs;
}

bool deduces(const Call &Site, const Candidate &Callee) {
  return llvm::any_of(Callee.Handles, [&](const Handle &Array) {
    return Site.Arguments[Array.Parts.Data].IsDeducedFrom;
  });
}

} // namespace ndmigrate
