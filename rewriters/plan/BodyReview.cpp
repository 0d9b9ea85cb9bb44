#include "rewriters/plan/BodyReview.h"

#include "rewriters/plan/Folding.h"
#include "rewriters/plan/Safety.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

bool isTested(const Use *Each) { return Each->What == Use::NullTest || Each->ReachesNullTest; }

/// An interop buffer cannot be kept as a local, since destroying one may close the storage.
llvm::StringRef troubleWithBuffer(const Use &Each, const Handle &Array, const Facts &Known,
                                  const Profile &Config) {
  if (Each.What == Use::Modified || Each.What == Use::Capture)
    return "the interop buffer is assigned, or captured by a lambda that may outlive a handle";
  if (Each.What == Use::Unsupported || (Each.Borrower && !onlyLooksAtBuffer(*Each.Borrower, Known)))
    return "the interop buffer itself is kept, changed, or given to code that may do so";
  if (!Each.Text)
    return "a macro's body names the interop buffer";
  if (Each.What == Use::DeviceData && Each.ReachesNullTest &&
      Config.Array.DeviceDataFallsBackToHost && !Array.Shown.MayMakeDeviceData)
    return "it tests the device pointer, which an array never leaves null";
  return "";
}

llvm::StringRef troubleWithPart(const Use &Each, const WrittenParam &Param, bool IsEverModified) {
  if (Each.InHandler && IsEverModified)
    return "a handler names a part that the body changes, and cannot see the body's locals";
  if (Each.OutsideBraces &&
      (Each.What == Use::Modified || Each.What == Use::Capture || Each.NeedsVariable || !Each.Text))
    return "a part is needed as a variable before the body starts";
  if (Param.IsReference && (Each.NeedsVariable || Each.What != Use::Read))
    return "the offset is a reference, and more than its value is used";
  return "";
}

} // namespace

Demands demandsOf(const Group &Parts, const Body &Definition, const Liveness &Left) {
  if (Parts.IsList)
    return {};
  const auto UsesOf = [&](int Param) { return liveUsesOf(Param, Definition, Left); };
  const auto IsNeeded = [&](int Param) {
    return !UsesOf(Param).empty() || Definition.Unseen.contains(Param);
  };
  const std::optional<FoldedTerms> Folded = foldOffset(Parts, Definition, Left);
  Demands Asks{.ObservesOffset = !Folded};
  if (Folded)
    for (const Addition *Term : llvm::make_second_range(*Folded))
      Asks.Steps.insert(Term->Step);
  const std::vector<const Use *> Data = UsesOf(Parts.Data);
  for (const Use *Each : Data) {
    Asks.ReadSizes.insert(Each->ReadSizes.begin(), Each->ReadSizes.end());
    Asks.ReadsBuffer |= llvm::is_contained(
        {Use::ByteOffset, Use::ElementOffset, Use::Storage, Use::Lent}, Each->What);
    Asks.TestsBuffer |=
        Parts.IsInterop && Each->What == Use::NullTest &&
        llvm::none_of(Data, [&](const Use *Other) {
          return !Other->Guard.empty() && Other->Guard.front().contains(Each->Name.Offset);
        });
  }
  Asks.TestsShape = llvm::any_of(UsesOf(Parts.Shape), isTested);
  Asks.TestsData = llvm::any_of(Data, isTested);
  Asks.TestsDevice = llvm::any_of(UsesOf(Parts.DeviceShape), isTested) ||
                     llvm::any_of(UsesOf(Parts.DeviceData), isTested);
  Asks.UsesDeviceData = IsNeeded(Parts.DeviceData);
  Asks.UsesDeviceShape = IsNeeded(Parts.DeviceShape);
  return Asks;
}

std::vector<Obstacle> obstaclesInHead(const Declaration &Written, const Handle &Array) {
  std::vector<Obstacle> Found;
  const auto Refuse = [&](llvm::StringRef Detail) {
    Found.push_back({Reason::UnsupportedSignature, Written.Where, Detail.str()});
  };
  const std::set<int> Parts = Array.Parts.parts();
  if (llvm::any_of(Parts, [&](int Param) { return Written.NamedInHead.contains(Param); }))
    Refuse("its result type, its noexcept or another parameter names a part");
  if (llvm::any_of(Parts, [&](int Param) { return Written.Params[Param].PointsToVolatile; }))
    Refuse("a part points to volatile memory, and an array's does not");
  if (llvm::any_of(Parts, [&](int Param) { return Written.Params[Param].RefersToPointer; }))
    Refuse("a part is a reference to the caller's pointer");
  for (const NumberingAttribute &Each : Written.Attributes)
    if ((!Each.IsNonNull || Array.MayBeNull) &&
        llvm::any_of(Each.Numbers, [&](auto &Number) { return Parts.contains(Number.Param); }))
      Refuse("an attribute numbers a part, and would not be true of the handle");
  return Found;
}

std::vector<Obstacle> obstaclesIn(const Declaration &Defined, const Handle &Array,
                                  const Liveness &Left, const Facts &Known, const Profile &Config) {
  std::vector<Obstacle> Found;
  const auto Refuse = [&](const Place &Where, llvm::StringRef Detail) {
    if (!Detail.empty())
      Found.push_back({Reason::UnsupportedUse, Where, Detail.str()});
  };
  const Group &Parts = Array.Parts;
  const Body &Definition = *Defined.Definition;
  for (const int Param : Parts.parts()) {
    const std::vector<const Use *> All = liveUsesOf(Param, Definition, Left);
    const bool IsEverModified =
        Definition.Unseen.contains(Param) ||
        llvm::any_of(All, [](const Use *Each) { return Each->What == Use::Modified; });
    if (Parts.IsList || Parts.formOf(Param) == ShapeForm::InBuffer) {
      if (llvm::any_of(All, std::mem_fn(&Use::OutsideBraces)))
        Refuse(Defined.Where, "a part is needed as a variable before the body starts");
      if (Parts.IsList && !All.empty() && Defined.Params[Parts.Count].Name.empty())
        Refuse(Defined.Where, "the list's count has no name here");
      continue;
    }
    for (const Use *Each : All)
      Refuse(Each->Name, Parts.IsInterop && Param == Parts.Data
                             ? troubleWithBuffer(*Each, Array, Known, Config)
                             : troubleWithPart(*Each, Defined.Params[Param], IsEverModified));
  }
  if (Parts.IsInterop && Definition.Unseen.contains(Parts.Data))
    Found.push_back({Reason::UncoveredMention, Defined.Where,
                     "its body uses the interop buffer in code that no compile command covers"});
  if (Parts.IsInterop && Array.Shown.Made.contains(Change::Buffers))
    Refuse(Defined.Where, "it changes an interop buffer, which may be the one that it was given");
  return Found;
}

} // namespace ndmigrate
