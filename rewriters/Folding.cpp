#include "rewriters/Folding.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using Terms = std::map<const Use *, const Addition *>;

/// The terms to take out, if the offset is added exactly once wherever Pointer ends up.
std::optional<Terms> termsAddedTo(const Use &Pointer, const Group &Parts,
                                  const std::vector<const Use *> &OffsetUses,
                                  const Liveness &Left) {
  if (Pointer.What == Use::NullTest || Pointer.What == Use::Listed)
    return Terms();
  if (Pointer.What != Use::Read && Pointer.What != Use::Data && Pointer.What != Use::DeviceData)
    return std::nullopt;
  Terms Found;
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

/// In a macro's argument, one name may stand for several uses that need different edits.
bool isSpelledOnce(const Use *Subject, const Body &Definition) {
  return llvm::count_if(Definition.Uses,
                        [&](const Use &Other) { return Other.Name == Subject->Name; }) == 1;
}

} // namespace

std::vector<const Use *> liveUsesOf(int Param, const Body &Definition, const Liveness &Left) {
  std::vector<const Use *> Live;
  for (const Use &Each : Definition.Uses)
    if (Each.Param == Param && Left.isLive(Each.Name.Offset))
      Live.push_back(&Each);
  return Live;
}

Folding foldOffset(const Group &Parts, const Body &Definition, const Liveness &Left) {
  std::vector<const Use *> Pointers = liveUsesOf(Parts.Data, Definition, Left);
  llvm::append_range(Pointers, liveUsesOf(Parts.DeviceData, Definition, Left));
  if (!Parts.hasOffset())
    return {.Pointers = {Pointers.begin(), Pointers.end()}};

  const std::vector<const Use *> Offsets = liveUsesOf(Parts.Offset, Definition, Left);
  const bool IsOpaque = llvm::any_of(llvm::concat<const Use *const>(Pointers, Offsets),
                                     [](const Use *Each) { return Each->What == Use::Modified; }) ||
                        llvm::any_of(std::array{Parts.Data, Parts.DeviceData, Parts.Offset},
                                     [&](int Param) { return Definition.Unseen.contains(Param); });
  if (IsOpaque)
    return {.IsWhole = false};

  Folding Whole, Partial{.IsWhole = false};
  for (const Use *Pointer : Pointers) {
    const std::optional<Terms> Added = termsAddedTo(*Pointer, Parts, Offsets, Left);
    if (!Added)
      continue;
    Whole.Pointers.insert(Pointer);
    Whole.Terms.insert(Added->begin(), Added->end());
    if (!Added->empty() && Pointer->Text && !Pointer->IsRepeated &&
        isSpelledOnce(Pointer, Definition) && llvm::all_of(*Added, [&](const auto &Term) {
          return isSpelledOnce(Term.first, Definition);
        })) {
      Partial.Pointers.insert(Pointer);
      Partial.Terms.insert(Added->begin(), Added->end());
    }
  }
  return Whole.Pointers.size() == Pointers.size() && Whole.Terms.size() == Offsets.size() ? Whole
                                                                                          : Partial;
}

} // namespace ndmigrate
