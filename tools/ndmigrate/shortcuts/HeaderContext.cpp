#include "tools/ndmigrate/shortcuts/HeaderContext.h"

#include "llvm/ADT/Hashing.h"

namespace ndmigrate {
namespace {

enum class Timing : std::uint8_t { Before, Amid, After };

/// For each inclusion, when its definitions come relative to the code of Own[At].
std::vector<Timing> timingsOf(llvm::ArrayRef<Inclusion> Own, size_t At,
                              const FileDependencies &Needed) {
  std::vector<Timing> Timings(Own.size(), Timing::After);
  // Going back from the file, each step to a lesser depth finds the next of its includers.
  const Inclusion *Inner = &Own[At];
  for (size_t Other = At; Other-- > 0;) {
    const bool IsIncluder = Own[Other].Depth < Inner->Depth;
    const unsigned ReadUpTo = IsIncluder ? std::exchange(Inner, &Own[Other])->Offset : UINT_MAX;
    if (Needed.Files.lookup(Own[Other].File).From < ReadUpTo)
      Timings[Other] = Timing::Before;
  }
  Timing Now = Timing::Before;
  for (size_t Other = At + 1; Other < Own.size() && Own[Other].Depth > Own[At].Depth; ++Other) {
    if (Own[Other].Depth == Own[At].Depth + 1 && Own[Other].Offset > Needed.From)
      Now = Timing::Amid;
    Timings[Other] = Now;
  }
  return Timings;
}

} // namespace

std::vector<Inclusion> ownInclusionsOf(const Trace &Read) {
  std::vector<Inclusion> Own;
  llvm::copy_if(Read.Inclusions, std::back_inserter(Own),
                [](const Inclusion &Each) { return !Each.IsSystem; });
  return Own;
}

size_t contextOf(llvm::ArrayRef<Inclusion> Own, size_t At, const FileDependencies &Needed) {
  size_t Ordered = Own[At].Branches, Unordered = 0;
  for (const auto [Each, When] : llvm::zip(Own, timingsOf(Own, At, Needed))) {
    const auto Its = Needed.Files.find(Each.File);
    if (Its == Needed.Files.end())
      continue;
    const bool ComesFirst = When != Timing::After && Its->second.From != UINT_MAX;
    const size_t State =
        llvm::hash_combine(Each.File, Each.Branches, ComesFirst ? When : Timing::After);
    if (ComesFirst && Its->second.OrderMatters)
      Ordered = llvm::hash_combine(Ordered, State);
    else if (ComesFirst || Its->second.EvenIfLater)
      Unordered += State;
  }
  return llvm::hash_combine(Ordered, Unordered);
}

} // namespace ndmigrate
