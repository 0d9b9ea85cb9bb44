#include "rewriters/BodyReview.h"

#include "rewriters/Folding.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

bool isTested(const Use *Each) { return Each->What == Use::NullTest || Each->ReachesNullTest; }

bool onlyLooksAtBuffer(const std::pair<std::string, int> &Borrower, const Facts &Known) {
  const auto Callee = Known.Functions.find(Borrower.first);
  if (Callee == Known.Functions.end() || Callee->second.IsVirtual)
    return false;
  bool IsDefined = false;
  for (const Declaration &Each : Callee->second.Declarations) {
    if (!Each.Definition)
      continue;
    IsDefined = true;
    for (const Use *Inner : liveUsesOf(Borrower.second, *Each.Definition, {}))
      if (Inner->What == Use::Modified || Inner->What == Use::Unsupported ||
          (Inner->Borrower && Inner->Borrower != Borrower))
        return false;
  }
  return IsDefined;
}

/// An interop buffer cannot be kept as a local, since destroying one may close the storage.
llvm::StringRef troubleWithBuffer(const Use &Each, const Facts &Known, const Profile &Config) {
  if (Each.What == Use::Modified || Each.What == Use::Capture)
    return "the interop buffer is assigned or captured by name";
  if (Each.What == Use::Unsupported || (Each.Borrower && !onlyLooksAtBuffer(*Each.Borrower, Known)))
    return "the interop buffer itself is kept, changed, or given to code that may do so";
  if (!Each.Text)
    return "a macro's body names the interop buffer";
  if (Each.What == Use::DeviceData && Each.ReachesNullTest &&
      Config.Array.DeviceDataFallsBackToHost)
    return "it tests the device pointer, which an array never leaves null";
  return "";
}

} // namespace

Demands demandsOf(const Group &Parts, const Body &Definition, const Liveness &Left) {
  const auto UsesOf = [&](int Param) { return liveUsesOf(Param, Definition, Left); };
  const auto IsNeeded = [&](int Param) {
    return !UsesOf(Param).empty() || Definition.Unseen.contains(Param);
  };
  Demands Asks{.ObservesOffset = !foldOffset(Parts, Definition, Left).IsWhole};
  for (const Use *Each : UsesOf(Parts.Shape)) {
    Asks.KeepsShape |= Each->Escapes;
    Asks.NeedsOwnShape |= Each->ComparesAddress;
    Asks.TestsShape |= isTested(Each);
  }
  for (const Use *Each : UsesOf(Parts.DeviceShape)) {
    Asks.KeepsShape |= Each->Escapes;
    Asks.TestsDevice |= isTested(Each);
  }
  Asks.TestsData = llvm::any_of(UsesOf(Parts.Data), isTested);
  Asks.TestsDevice |= llvm::any_of(UsesOf(Parts.DeviceData), isTested);
  Asks.UsesDeviceData = IsNeeded(Parts.DeviceData);
  Asks.UsesDeviceShape = IsNeeded(Parts.DeviceShape);
  return Asks;
}

std::vector<Obstacle> obstaclesIn(const Declaration &Defined, const Handle &Array, bool OnBoundary,
                                  const Liveness &Left, const Facts &Known, const Profile &Config) {
  std::vector<Obstacle> Found;
  const auto Refuse = [&](const Place &Where, llvm::StringRef Detail) {
    if (!Detail.empty())
      Found.push_back({Reason::UnsupportedUse, Where, Detail.str()});
  };
  const Group &Parts = Array.Parts;
  const Body &Definition = *Defined.Definition;
  for (const int Param : Parts.parts())
    for (const Use *Each : liveUsesOf(Param, Definition, Left)) {
      if (Parts.IsInterop && Param == Parts.Data)
        Refuse(Each->Name, troubleWithBuffer(*Each, Known, Config));
      else if (Each->OutsideBraces &&
               (Each->What == Use::Modified || Each->What == Use::Capture || !Each->Text))
        Refuse(Each->Name, "a part is needed as a variable before the body starts");
      if (OnBoundary && Param == Parts.DeviceShape && isTested(Each))
        Refuse(Each->Name, "it tests the device shape, which a handle never leaves null");
    }
  if (Parts.IsInterop && Definition.Unseen.contains(Parts.Data))
    Found.push_back({Reason::UncoveredMention, Defined.Where,
                     "its body uses the interop buffer in code that no compile command covers"});
  if (Parts.IsInterop && Array.Asks.ObservesOffset)
    Refuse(Defined.Where, "it tells the buffer's offset from the one beside it; a handle has one");
  return Found;
}

} // namespace ndmigrate
