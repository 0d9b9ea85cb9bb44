#include "checkers/analysis/facts/Groups.h"

#include "checkers/analysis/facts/Lists.h"
#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

class GroupFinder {
public:
  GroupFinder(const Signature &Function, const NameWords &Words)
      : Function(Function), DevicePartsFollow(Words.DevicePartsFollow) {
    for (const Parameter &Param : Function.Params)
      Hints.push_back(hintsOf(Param.Name, Words));
  }

  std::vector<Group> find() {
    for (const bool HidesShape : {false, true})
      for (const bool Typed : {false, true})
        while (pairBest(Typed, HidesShape)) {
        }
    llvm::sort(Groups, [](const Group &A, const Group &B) { return A.Data < B.Data; });
    foldDeviceTwins();
    for (Group &Array : Groups) {
      addUnnamedDeviceParts(Array);
      addOffset(Array);
    }
    for (Group &Array : Groups) {
      if (isCopyPosition(Array))
        Array.Offset = NoParam;
      const bool CrossesBoundary =
          Array.IsInterop && (Array.DeviceShape != NoParam || has(Clue::Accessed, Array.Data));
      Array.IsKernelForm = !Array.hasOffset() && !CrossesBoundary;
    }
    // A launcher takes a shape in device memory, which a handle could neither read nor give it.
    llvm::erase_if(Groups, [&](const Group &Array) {
      return !Array.IsInterop && Array.DeviceShape == NoParam && has(Clue::OnDevice, Array.Shape);
    });
    llvm::erase_if(Groups, [&](const Group &Array) {
      return is(Array.Data, ParamKind::TypedData) && !Array.hasOffset();
    });
    llvm::append_range(Groups, findLists(Function, Hints, Taken));
    llvm::sort(Groups, [](const Group &A, const Group &B) { return A.Data < B.Data; });
    for (Group &Array : Groups) {
      Array.ShapeIs = shapeFormOf(Function.Params[Array.Shape].Kind);
      if (Array.DeviceShape != NoParam)
        Array.DeviceShapeIs = shapeFormOf(Function.Params[Array.DeviceShape].Kind);
    }
    return Groups;
  }

private:
  int count() const { return static_cast<int>(Hints.size()); }
  bool is(int Param, ParamKind Kind) const {
    return Param >= 0 && Param < count() && Function.Params[Param].Kind == Kind;
  }
  bool has(Clue::Kind What, int A, int B = NoParam) const {
    return Function.Clues.contains({What, A, B});
  }
  bool isUnnamed(int Param) const { return Function.Params[Param].Name.empty(); }
  bool isAdded(int Data, int Integer) const {
    return has(Clue::AddsElements, Data, Integer) || has(Clue::AddsBytes, Data, Integer);
  }

  template <typename Predicate> std::vector<int> untaken(Predicate Holds) const {
    std::vector<int> Found;
    for (int Param = 0; Param < count(); ++Param)
      if (!Taken.contains(Param) && Holds(Param))
        Found.push_back(Param);
    return Found;
  }

  /// Kernels take typed pointers with sizes and indices, so one counts only with a named offset.
  bool mayBeData(int Param, bool Typed) const {
    if (Typed)
      return is(Param, ParamKind::TypedData) && !Hints[Param].Shape &&
             !untaken([&](int Other) {
                return Hints[Other].Offset && isAdded(Param, Other);
              }).empty();
    return (is(Param, ParamKind::Data) || is(Param, ParamKind::Interop)) && !Hints[Param].Shape;
  }

  bool isTable(int Param) const {
    return is(Param, ParamKind::Shape) && !Hints[Param].Shape && !has(Clue::ReadAsShape, Param) &&
           (Hints[Param].Table || llvm::any_of(Function.Clues, [&](const Clue &Found) {
              return Found.What == Clue::AddsTableItem && Found.B == Param;
            }));
  }

  /// A shape beside a table of offsets describes each sub-tensor, and not the array.
  bool describesSubTensors(int Shape) const {
    if (Hints[Shape].Table)
      return true;
    const int Next = Shape + 1;
    return isTable(Next) && (Hints[Next].Table || !Hints[Shape].Shape);
  }

  bool mayHideShape(int Param) const {
    if (is(Param, ParamKind::Interop))
      return Hints[Param].Shape && !describesSubTensors(Param);
    return is(Param, ParamKind::Data) && (Hints[Param].Shape || has(Clue::ReadAsShape, Param)) &&
           !describesSubTensors(Param);
  }

  bool mayBeShape(int Param) const {
    if (!is(Param, ParamKind::Shape) || isTable(Param) || describesSubTensors(Param))
      return false;
    const bool FillsInteropGroup = is(Param - 1, ParamKind::Interop) && !Function.HasBody &&
                                   is(Param + 1, ParamKind::Shape) && isUnnamed(Param);
    return Hints[Param].Shape || has(Clue::ReadAsShape, Param) || FillsInteropGroup;
  }

  bool takesOffset(int Data) const {
    return !untaken([&](int Param) { return isAdded(Data, Param); }).empty();
  }

  /// Whether Data is one of the two in: host data, host shape, and their twins on the device.
  bool liesInFourParts(int Data) const {
    const int First = Hints[Data].Device ? Data - 2 : Data;
    return is(First, ParamKind::Data) && is(First + 2, ParamKind::Data) && First + 3 < count() &&
           Hints[First + 1].Shape && isDeviceTwin(First + 2, First) &&
           isDeviceTwin(First + 3, First + 1);
  }

  /// How strongly Shape seems to describe Data. Zero: it does not.
  int affinity(int Data, int Shape, bool AreLastLeft) const {
    const bool Indexed = has(Clue::IndexedBy, Data, Shape);
    if (has(Clue::HoldsShape, Data, Shape) && !Indexed)
      return 0;
    const bool Adjacent = Shape == Data + 1;
    const bool Named = !isUnnamed(Data) && shareStem(Hints[Data], Hints[Shape]);
    const bool Anonymous = Hints[Data].Stem.empty() || Hints[Shape].Stem.empty();
    const bool Likely = is(Data, ParamKind::Interop) || takesOffset(Data);
    const bool Walked = has(Clue::WalkedBy, Data, Shape);
    const bool SuitsLikelyData = Likely && (Adjacent || Walked || AreLastLeft);
    const bool PairsByPlace =
        Adjacent && (Anonymous || (Walked && AreLastLeft) || liesInFourParts(Data));
    if (!Indexed && !Named && !SuitsLikelyData && !PairsByPlace)
      return 0;
    const bool SameSide = Hints[Data].Device == Hints[Shape].Device || is(Data, ParamKind::Interop);
    return 1 + 32 * Indexed + 16 * Named + 8 * (Adjacent && is(Data, ParamKind::Interop)) +
           4 * Walked + 2 * Adjacent + SameSide;
  }

  bool pairBest(bool Typed, bool HidesShape) {
    const auto Datas = untaken(
        [&](int Param) { return mayBeData(Param, Typed) && !(HidesShape && mayHideShape(Param)); });
    const auto Shapes =
        untaken([&](int Param) { return HidesShape ? mayHideShape(Param) : mayBeShape(Param); });
    // Beside a handle, a lone shape is as likely to be left over from a migration.
    const bool AreLastLeft =
        Datas.size() == 1 && Shapes.size() == 1 &&
        untaken([&](int Param) { return is(Param, ParamKind::Array); }).empty();
    Group Best;
    int BestScore = 0;
    for (const int Data : Datas)
      for (const int Shape : Shapes)
        if (const int Score = affinity(Data, Shape, AreLastLeft); Score > BestScore) {
          BestScore = Score;
          Best = {.Data = Data, .Shape = Shape, .IsInterop = is(Data, ParamKind::Interop)};
        }
    if (BestScore == 0)
      return false;
    Taken.insert({Best.Data, Best.Shape});
    if (Best.IsInterop)
      addDeviceShape(Best);
    Groups.push_back(Best);
    return true;
  }

  bool isDeviceTwin(int Param, int Host) const {
    return Hints[Param].Device && !Hints[Host].Device && shareStem(Hints[Param], Hints[Host]);
  }

  /// In the four-part form, the device's data and shape pair up like an array of their own.
  void foldDeviceTwins() {
    std::set<int> Folded;
    for (Group &Host : Groups)
      for (const Group &Device : Groups)
        if (!Host.IsInterop && !Device.IsInterop && Host.DeviceData == NoParam &&
            (isDeviceTwin(Device.Data, Host.Data) || isDeviceTwin(Device.Shape, Host.Shape)) &&
            isOnDevice(Device, Host) && Folded.insert(Device.Data).second) {
          Host.DeviceData = Device.Data;
          Host.DeviceShape = Device.Shape;
        }
    llvm::erase_if(Groups, [&](const Group &Array) { return Folded.contains(Array.Data); });
  }

  /// dX may as well be the gradient of x. But a device pointer is indexed by no host code, or by
  /// one backend alone, which then has no use for the other side.
  bool isOnDevice(const Group &Twin, const Group &Host) const {
    const bool IsIndexed =
        has(Clue::IndexedBy, Twin.Data, Twin.Shape) || has(Clue::WalkedBy, Twin.Data, Twin.Shape);
    return !IsIndexed || has(Clue::Ignored, Twin.Data) || has(Clue::IgnoredInCuda, Host.Data);
  }

  /// Whether it is passed as the shape of Array is.
  bool isFreeShape(int Param, const Group &Array) const {
    const ParamKind Kind = Function.Params[Array.Shape].Kind;
    return is(Param, Kind) && !Taken.contains(Param) && !isTable(Param) && !Hints[Param].Table &&
           (Kind == ParamKind::Shape || Hints[Param].Shape || isUnnamed(Param));
  }

  bool mayBeFollowedByTwins(const Group &Array) const {
    return DevicePartsFollow && Array.Shape == Array.Data + 1;
  }

  void addDeviceShape(Group &Array) {
    const auto Twins = untaken(
        [&](int Param) { return isFreeShape(Param, Array) && isDeviceTwin(Param, Array.Shape); });
    const int Next = Array.Shape + 1;
    if (!Twins.empty())
      Array.DeviceShape = Twins.front();
    else if (mayBeFollowedByTwins(Array) && isFreeShape(Next, Array) && isIdle(Next, Array.Shape))
      Array.DeviceShape = Next;
    Taken.insert(Array.DeviceShape);
  }

  /// A host definition has no use for the device's parts, and often no names for them.
  void addUnnamedDeviceParts(Group &Array) {
    const int Data = Array.Shape + 1, Shape = Data + 1;
    if (Array.IsInterop || Array.DeviceData != NoParam || !mayBeFollowedByTwins(Array))
      return;
    const bool AreFree =
        is(Data, ParamKind::Data) && !Taken.contains(Data) && isFreeShape(Shape, Array);
    if (!AreFree || !isUnnamed(Data) || !isUnnamed(Shape) || !Function.HasBody)
      return;
    Array.DeviceData = Data;
    Array.DeviceShape = Shape;
    Taken.insert({Data, Shape});
  }

  /// Whether nothing speaks against Param being the device's copy of the shape Host.
  bool isIdle(int Param, int Host) const {
    if (isUnnamed(Param) || (Hints[Param].Device && Hints[Param].Shape))
      return true;
    return !Hints[Host].Shape && Function.HasBody && !has(Clue::ReadAsShape, Param) &&
           !has(Clue::Accessed, Param);
  }

  bool isNamedAsOffset(int Param, const Group &Array) const {
    return Hints[Param].Offset &&
           (Hints[Param].Stem.empty() ? Groups.size() == 1 || Param == Array.Shape + 1
                                      : shareStem(Hints[Param], Hints[Array.Data]));
  }

  bool isUsedAsOffset(int Param, const Group &Array) const {
    if (!isAdded(Array.Data, Param))
      return false;
    // An integer added to two arrays is a position in both.
    if (llvm::any_of(Groups, [&](const Group &Other) {
          return Other.Data != Array.Data && isAdded(Other.Data, Param);
        }))
      return false;
    return Hints[Param].Offset || (!has(Clue::Counts, Param) && !Hints[Param].Position);
  }

  /// A body that reaches the elements without the integer overrules its name.
  bool bodyAllows(int Param, const Group &Array) const {
    if ((Array.IsInterop && Function.HasBody) || has(Clue::HidesInterop, Array.Data))
      return false;
    return !has(Clue::Accessed, Array.Data) || !has(Clue::Used, Param) ||
           has(Clue::AddressedWith, Array.Data, Param);
  }

  void addOffset(Group &Array) {
    auto Choices = untaken([&](int Param) { return isUsedAsOffset(Param, Array); });
    if (Choices.size() > 1)
      llvm::erase_if(Choices, [&](int Param) { return !Hints[Param].Offset; });
    if (Choices.size() != 1)
      Choices = untaken([&](int Param) {
        return is(Param, ParamKind::Integer) && isNamedAsOffset(Param, Array) &&
               bodyAllows(Param, Array);
      });
    if (Choices.size() != 1)
      return;
    // One that the caller gets back is a cursor, unless it is named after this array.
    if (has(Clue::Written, Choices.front()) &&
        (Array.IsInterop || Hints[Choices.front()].Stem.empty() ||
         !isNamedAsOffset(Choices.front(), Array)))
      return;
    Array.Offset = Choices.front();
    Taken.insert(Array.Offset);
    if (!has(Clue::AddsElements, Array.Data, Array.Offset) &&
        (has(Clue::AddsBytes, Array.Data, Array.Offset) || Hints[Array.Offset].Bytes))
      Array.Unit = OffsetUnit::Bytes;
  }

  /// Where a whole other array is copied in, the integer says where it lands.
  bool isCopyPosition(const Group &Target) const {
    return Target.hasOffset() && !has(Clue::LengthRead, Target.Shape) &&
           llvm::any_of(Groups, [&](const Group &Source) {
             return !Source.hasOffset() && has(Clue::CopiedFrom, Target.Data, Source.Data) &&
                    has(Clue::LengthRead, Source.Shape);
           });
  }

  const Signature &Function;
  const bool DevicePartsFollow;
  std::vector<NameHints> Hints;
  std::set<int> Taken;
  std::vector<Group> Groups;
};

/// What a body would show if it did what the names promise.
std::set<Clue> cluesFromNames(const Signature &Declared, const NameWords &Words) {
  std::set<Clue> Clues;
  for (const Group &Array : findGroups(Declared, Words)) {
    Clues.insert({{Clue::IndexedBy, Array.Data, Array.Shape}, {Clue::ReadAsShape, Array.Shape}});
    if (Array.hasOffset())
      Clues.insert({Array.Unit == OffsetUnit::Bytes ? Clue::AddsBytes : Clue::AddsElements,
                    Array.Data, Array.Offset});
    else
      Clues.insert({Clue::Accessed, Array.Data});
  }
  return Clues;
}

bool inherit(Signature &Caller, const Forwarding &Call, const std::set<Clue> &CalleeClues) {
  const auto SourceOf = [&](int Param) {
    return Param >= 0 && Param < static_cast<int>(Call.Sources.size()) ? Call.Sources[Param]
                                                                       : NoParam;
  };
  std::set<Clue> Inherited;
  for (const Clue &Found : CalleeClues)
    if (Found.What != Clue::Ignored && Found.What != Clue::IgnoredInCuda &&
        Found.What != Clue::Written && SourceOf(Found.A) != NoParam &&
        (Found.B == NoParam || SourceOf(Found.B) != NoParam))
      Inherited.insert({Found.What, SourceOf(Found.A), SourceOf(Found.B)});
  const size_t Before = Caller.Clues.size();
  Caller.Clues.merge(Inherited);
  return Caller.Clues.size() != Before;
}

} // namespace

void mergeSignature(Signature &Into, const Signature &Other) {
  if (Into.Params.empty())
    Into.Params = Other.Params;
  const bool OthersNamesWin = Other.HasBody && !Into.HasBody;
  for (auto [Mine, Theirs] : llvm::zip(Into.Params, Other.Params))
    if (!Theirs.Name.empty() && (Mine.Name.empty() || OthersNamesWin))
      Mine.Name = Theirs.Name;
  Into.HasBody |= Other.HasBody;
  Into.Clues.insert(Other.Clues.begin(), Other.Clues.end());
  Into.Forwardings.insert(Other.Forwardings.begin(), Other.Forwardings.end());
}

void followForwardings(Signatures &All, const NameWords &Words, const Signatures &Settled) {
  using Edge = std::pair<Signatures::value_type *, const Forwarding *>;
  std::map<std::string, std::vector<Edge>> Callers;
  for (auto &Caller : All)
    for (const Forwarding &Call : Caller.second.Forwardings)
      Callers[Call.Callee].emplace_back(&Caller, &Call);
  const auto Callees = llvm::make_first_range(Callers);
  for (Strings Pending(Callees.begin(), Callees.end()); !Pending.empty();) {
    const std::string Id = std::move(Pending.back());
    Pending.pop_back();
    const Signatures &Home = All.contains(Id) ? All : Settled;
    const auto Callee = Home.find(Id);
    if (Callee == Home.end())
      continue;
    const std::set<Clue> Clues =
        Callee->second.HasBody ? Callee->second.Clues : cluesFromNames(Callee->second, Words);
    for (const auto &[Caller, Call] : Callers[Id])
      if (inherit(Caller->second, *Call, Clues))
        Pending.push_back(Caller->first);
  }
}

std::vector<Group> findGroups(const Signature &Function, const NameWords &Words) {
  return GroupFinder(Function, Words).find();
}

} // namespace ndmigrate
