#include "rewriters/plan/Folding.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// The terms to take out, if the offset is added exactly once wherever Pointer ends up.
std::optional<FoldedTerms> termsAddedTo(const Use &Pointer, const Group &Parts,
                                        const std::vector<const Use *> &OffsetUses,
                                        const Liveness &Left) {
  if (Pointer.What == Use::NullTest || Pointer.What == Use::Listed)
    return FoldedTerms();
  if (Pointer.What != Use::Read && Pointer.What != Use::Data && Pointer.What != Use::DeviceData)
    return std::nullopt;
  FoldedTerms Found;
  for (const Sink &End : Pointer.Sinks) {
    if (!Left.isLive(End.At))
      continue;
    unsigned Count = 0;
    for (const Addition &Term : End.Additions) {
      if (Term.Param != Parts.Offset)
        continue;
      const auto Name =
          llvm::find_if(OffsetUses, [&](auto *U) { return U->Ordinal == Term.Ordinal; });
      if (++Count > 1 || Term.Unit != Parts.Unit || Name == OffsetUses.end() || !(*Name)->Text)
        return std::nullopt;
      Found[*Name] = &Term;
    }
    if (Count == 0 && End.ReadsAddress)
      return std::nullopt;
  }
  return Found;
}

} // namespace

std::vector<const Use *> liveUsesOf(int Param, const Body &Definition, const Liveness &Left) {
  std::vector<const Use *> Live;
  for (const Use &Each : Definition.Uses)
    if (Each.Param == Param && Left.isLive(Each.Name.Offset))
      Live.push_back(&Each);
  return Live;
}

std::optional<FoldedTerms> foldOffset(const Group &Parts, const Body &Definition,
                                      const Liveness &Left) {
  FoldedTerms All;
  if (!Parts.hasOffset())
    return All;
  if (llvm::any_of(std::array{Parts.Data, Parts.DeviceData, Parts.Offset},
                   [&](int Param) { return Definition.Unseen.contains(Param); }))
    return std::nullopt;
  // An array adds its offset to a null device pointer too.
  if (llvm::any_of(liveUsesOf(Parts.DeviceData, Definition, Left),
                   std::mem_fn(&Use::ReachesNullTest)))
    return std::nullopt;
  const std::vector<const Use *> Offsets = liveUsesOf(Parts.Offset, Definition, Left);
  for (const int Param : {Parts.Data, Parts.DeviceData})
    for (const Use *Pointer : liveUsesOf(Param, Definition, Left)) {
      std::optional<FoldedTerms> Added = termsAddedTo(*Pointer, Parts, Offsets, Left);
      if (!Added)
        return std::nullopt;
      All.merge(*Added);
    }
  return All.size() == Offsets.size() && llvm::none_of(Offsets, std::mem_fn(&Use::NeedsVariable))
             ? std::optional(All)
             : std::nullopt;
}

} // namespace ndmigrate
