#include "rewriters/Passing.h"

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
  if (From.Added && *From.Added != std::pair(Parts.Offset, Parts.Unit))
    return Origin::Unknown;
  const bool IsBase = Parts.hasOffset() && !From.Added;
  if (Param == Parts.DeviceData || From.What == Origin::DeviceData)
    return IsBase ? Origin::DeviceBase : Origin::DeviceData;
  return IsBase ? Origin::Base : Origin::Data;
}

/// Restates an origin in the caller's parameters as a part of the caller's handle.
Origin inTermsOfArrays(Origin From, const Candidate *Caller) {
  if (From.What == Origin::WholeBuffer)
    From.What = Origin::Base;
  if (From.Array.How != NamedArray::Parameter)
    return From;
  const auto Index = Caller ? Caller->handleOf(From.Array.Param) : std::nullopt;
  if (!Index)
    return {};
  const Handle &Own = Caller->Handles[*Index];
  if (From.Added && From.Array.Param != Own.Parts.Data && From.Array.Param != Own.Parts.DeviceData)
    return {};
  return {partOfOwnHandle(From, Own.Parts),
          {.Id = "handle " + std::to_string(*Index),
           .How = NamedArray::Parameter,
           .Param = static_cast<int>(*Index),
           .IsConst = Own.IsConst,
           .IsShared = Own.MayChange},
          Own.MayBeNull,
          Own.MayLackStorage};
}

class PassingChooser {
public:
  PassingChooser(const Call &Site, const Handle &Callee, const Candidate *Caller)
      : Site(Site), Callee(Callee), Parts(Callee.Parts), Caller(Caller), Data(originOf(Parts.Data)),
        Shape(originOf(Parts.Shape)), Offset(originOf(Parts.Offset)),
        DeviceData(originOf(Parts.DeviceData)), DeviceShape(originOf(Parts.DeviceShape)) {}

  Passing choose() const {
    if (Shape.What == Origin::Null)
      return passNull();
    if (!argument(Parts.Data).Text)
      return refuse("it leaves the data to a default argument");
    if (Shape.What == Origin::DeviceShape)
      return refuse("it passes a device shape, from which the host cannot make a view");
    if (!deviceShapeFits())
      return refuse("the device shape that it passes is not the host shape's twin");
    Passing Result = isOneArray() ? passArray() : passView();
    if (!argument(Parts.DeviceShape).IsPure)
      Result.Dropped.erase(Parts.DeviceShape);
    return Result;
  }

private:
  const Argument &argument(int Param) const {
    static const Argument Absent{.From = {Origin::Null}, .IsPure = true};
    // An unresolved call in a template has no default arguments yet.
    return Param == NoParam || Param >= static_cast<int>(Site.Arguments.size())
               ? Absent
               : Site.Arguments[Param];
  }
  Origin originOf(int Param) const { return inTermsOfArrays(argument(Param).From, Caller); }
  static Passing refuse(llvm::StringRef Why) { return {.Remark = Why.str()}; }

  bool isOwn(const Origin &Part, Origin::Part What) const {
    return Shape.What == Origin::Shape && Part.What == What && Part.Array.Id == Shape.Array.Id;
  }

  Passing passNull() const {
    if (llvm::any_of(Parts.parts(),
                     [&](int Param) { return originOf(Param).What != Origin::Null; }))
      return refuse("it passes parts of an array with no shape");
    return {.How = Passing::Null, .MayBeNull = true, .Dropped = Parts.parts()};
  }

  /// A null device part means "not needed here", unless the callee asks whether it is null.
  bool isNotNeeded(int Param, const Origin &From, bool IsUsed) const {
    return Param == NoParam || (!IsUsed && argument(Param).IsPure) ||
           (From.What == Origin::Null && !Callee.Asks.TestsDevice);
  }

  bool deviceShapeFits() const {
    if (isNotNeeded(Parts.DeviceShape, DeviceShape, Callee.Asks.UsesDeviceShape) ||
        isOwn(DeviceShape, Origin::DeviceShape) || isOwn(DeviceShape, Origin::Shape))
      return true;
    const Argument &Given = argument(Parts.DeviceShape);
    if (!Given.IsPure &&
        (!Given.Text || (Callee.Asks.UsesDeviceShape && Shape.What != Origin::Unknown)))
      return false;
    return !Callee.Asks.TestsDevice &&
           (DeviceShape.What == Origin::Unknown || Shape.What == Origin::Unknown);
  }

  bool isOneArray() const {
    const bool IsBase = isOwn(Data, Origin::Base);
    if (!IsBase && !isOwn(Data, Origin::Data))
      return false;
    if (!isNotNeeded(Parts.DeviceData, DeviceData, Callee.Asks.UsesDeviceData) &&
        !isOwn(DeviceData, IsBase ? Origin::DeviceBase : Origin::DeviceData))
      return false;
    const bool IsZero = Offset.What == Origin::Null;
    if (Shape.Array.HasNoOffset)
      return IsZero || isOwn(Offset, Origin::ElementOffset) || isOwn(Offset, Origin::ByteOffset);
    return IsBase ? isOwn(Offset, offsetPart(Parts.Unit)) : IsZero && !Callee.Asks.ObservesOffset;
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
    Result.Dropped = Parts.parts();
    return Result;
  }

  /// A view that is declared just before a local lasts as long as the local does.
  bool mayOutlastCall() const {
    return Site.LocalAt && llvm::all_of(Site.Arguments, std::mem_fn(&Argument::IsPure));
  }

  /// An optional array comes with every part null, and the callee asks after one of them.
  bool mayLackShape() const {
    const bool ShapeIsThere =
        argument(Parts.Shape).IsNeverNull || (Shape.What == Origin::Shape && !Shape.ArrayMayBeNull);
    const bool DataIsThere = argument(Parts.Data).IsNeverNull || Parts.IsInterop;
    return !ShapeIsThere && (Callee.Asks.TestsShape || Shape.ArrayMayBeNull ||
                             (Callee.Asks.TestsData && !DataIsThere));
  }

  /// A null handle stands for a null shape only if the callee cannot get data without a shape.
  bool mayPassNullInstead() const {
    return !Callee.Asks.KeepsShape && (!Callee.Asks.TestsShape || Data.ArrayMayBeNull) &&
           llvm::all_of(Parts.parts(), [&](int Param) { return argument(Param).IsPure; });
  }

  llvm::StringRef troubleWithView() const {
    const Demands &Asks = Callee.Asks;
    if (Asks.NeedsOwnShape)
      return "a view would copy the shape, and the function writes it or compares its address";
    if (Asks.KeepsShape && !mayOutlastCall())
      return "the function keeps the shape, which would end with a view on the stack";
    if (mayLackShape() && !mayPassNullInstead())
      return "the shape that it passes may be null, and then no view can be made";
    if (!Parts.IsInterop)
      return "";
    if (Data.What == Origin::Null && argument(Parts.Shape).IsShapeWithElements)
      return "it passes no buffer for a shape that has elements";
    return "";
  }

  Passing passView() const {
    if (const llvm::StringRef Trouble = troubleWithView(); !Trouble.empty())
      return refuse(Trouble);
    Passing Result{.How = Passing::View, .MayBeNull = mayLackShape(), .Remark = suspicion().str()};
    if (Parts.DeviceShape != NoParam)
      Result.Dropped.insert(Parts.DeviceShape);
    const bool NeedsDevice = Parts.DeviceData != NoParam && DeviceData.What != Origin::Null &&
                             (Callee.Asks.UsesDeviceData || !argument(Parts.DeviceData).IsPure);
    if (Parts.DeviceData != NoParam && !NeedsDevice)
      Result.Dropped.insert(Parts.DeviceData);
    Result.MayLackStorage = Parts.IsInterop;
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
  const Handle &Callee;
  const Group &Parts;
  const Candidate *Caller;
  const Origin Data, Shape, Offset, DeviceData, DeviceShape;
};

} // namespace

Passing choosePassing(const Call &Site, const Handle &Callee, const Candidate *Caller) {
  return PassingChooser(Site, Callee, Caller).choose();
}

Passing passingOfShim(const Handle &Callee) {
  Call Forwarding;
  Forwarding.Arguments.resize(*Callee.Parts.parts().rbegin() + 1,
                              {.Text = Range(), .IsPure = true});
  return choosePassing(Forwarding, Callee, nullptr);
}

} // namespace ndmigrate
