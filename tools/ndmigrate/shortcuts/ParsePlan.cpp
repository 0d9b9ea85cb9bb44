#include "tools/ndmigrate/shortcuts/ParsePlan.h"

#include "tools/ndmigrate/shortcuts/HeaderContext.h"

#include "llvm/ADT/Hashing.h"

#include <queue>

namespace ndmigrate {
namespace {

using llvm::ArrayRef;

/// A file, and a hash of the way that it is configured.
using Variant = std::pair<uint32_t, size_t>;

struct Offer {
  size_t Unit;
  std::vector<Variant> Variants;
};

enum class Sought : bool { Findings, Groups };

class Planner {
public:
  Planner(Sought What, const WordIndex &Words, llvm::function_ref<bool(llvm::StringRef)> Reports)
      : What(What), Words(Words), Known(Words.prefilter()), Reports(Reports) {}

  void add(size_t Unit, const std::string &Settings) {
    const std::vector<Inclusion> Own = ownInclusionsOf(Words.Inputs.traceOf(Unit));
    const std::optional<size_t> Nesting = nestingOf(Own);
    if (Own.empty() || !Nesting)
      return addWhole(Unit, Own);
    const bool IsAllSuspect =
        What == Sought::Findings &&
        llvm::any_of(Own, [&](const Inclusion &Each) { return Known.spreadsToReaders(Each.File); });
    const Flags Given = flagsOf(Words.Code.Units[Unit]);
    const size_t Common = llvm::hash_combine(
        Settings, *Nesting, llvm::hash_combine_range(Given.Language.begin(), Given.Language.end()));
    Offer Made{Unit};
    for (const auto [At, Each] : llvm::enumerate(Own))
      if ((What == Sought::Findings && Known.mayDefineBuffer(Each.File)) ||
          (isReported(Each.File) && (IsAllSuspect || isSuspect(Each.File))))
        Made.Variants.emplace_back(
            Each.File,
            Each.Depth == 0 ? Unit : size_t{llvm::hash_combine(Common, hashOf(Own, At, Given))});
    Offers.push_back(std::move(Made));
  }

  /// Greedily, so that few units are parsed.
  std::vector<Assignment> finish() {
    std::priority_queue<std::pair<size_t, size_t>> Queue;
    for (const auto [At, Each] : llvm::enumerate(Offers))
      Queue.emplace(worthOf(Each), At);
    while (!Queue.empty()) {
      const auto [Hoped, At] = Queue.top();
      Queue.pop();
      if (const size_t Worth = worthOf(Offers[At]); Worth < Hoped)
        Queue.emplace(Worth, At);
      else if (Worth > 0)
        accept(Offers[At]);
    }
    return std::move(Plan);
  }

private:
  bool isReported(uint32_t File) {
    const auto [Found, IsNew] = Reported.try_emplace(File);
    if (IsNew)
      Found->second = Reports(Words.Inputs.pathOf(File));
    return Found->second;
  }

  bool isSuspect(uint32_t File) {
    const auto [Found, IsNew] = Suspected.try_emplace(File);
    if (IsNew)
      Found->second = What == Sought::Groups
                          ? Known.mayDeclareGroup(File)
                          : Known.mayHoldFinding(File) || hasOurNoLint(Words.Inputs.textOf(File));
    return Found->second;
  }

  /// A hash of the places where the unit reads a file within a namespace. None if it reads one
  /// within other brackets.
  std::optional<size_t> nestingOf(ArrayRef<Inclusion> Own) const {
    size_t Hash = 0;
    std::vector<const Inclusion *> Open;
    for (const Inclusion &Each : Own) {
      while (!Open.empty() && Open.back()->Depth >= Each.Depth)
        Open.pop_back();
      if (!Open.empty()) {
        const auto &Nested = Known.layoutOf(Open.back()->File).NestedIncludes;
        if (const auto Found = Nested.find(Each.Offset); Found != Nested.end()) {
          if (!Found->second)
            return std::nullopt;
          Hash = llvm::hash_combine(Hash, Open.back()->File, Each.Offset);
        }
      }
      Open.push_back(&Each);
    }
    return Hash;
  }

  void addWhole(size_t Unit, ArrayRef<Inclusion> Own) {
    if (Own.empty() || llvm::any_of(Own, [&](auto &Each) { return isReported(Each.File); }))
      Plan.push_back({Unit});
  }

  /// Of all that bears on the findings in Own[At].
  size_t hashOf(ArrayRef<Inclusion> Own, size_t At, const Flags &Given) {
    const auto [Found, IsNew] = Needs.try_emplace(Own[At].File);
    if (IsNew)
      Found->second = What == Sought::Groups
                          ? Known.groupNeedsOf(Own[At].File)
                          : Known.needsOf(Own[At].File, !isReported(Own[At].File));
    const FileDependencies &Needed = Found->second;
    size_t Hash = contextOf(Own, At, Needed);
    for (const auto &[Flag, Name] : Given.Macros)
      if (Needed.Words.contains(Name))
        Hash = llvm::hash_combine(Hash, Flag);
    return Hash;
  }

  /// A unit that is parsed for its own file comes first, as it takes headers at no cost.
  size_t worthOf(const Offer &Made) const {
    const size_t Open =
        llvm::count_if(Made.Variants, [&](const Variant &Each) { return !Covered.contains(Each); });
    const bool IsNeeded = Open > 0 && Made.Variants.front().first ==
                                          Words.Inputs.traceOf(Made.Unit).Inclusions[0].File;
    return Open + (IsNeeded ? UINT_MAX : 0);
  }

  void accept(const Offer &Made) {
    Assignment &Given = Plan.emplace_back(Assignment{Made.Unit});
    for (const Variant &Each : Made.Variants)
      if (Covered.insert(Each).second)
        Given.Files.insert(Each.first);
  }

  Sought What;
  const WordIndex &Words;
  const Prefilter &Known;
  llvm::function_ref<bool(llvm::StringRef)> Reports;
  llvm::DenseMap<uint32_t, bool> Reported, Suspected;
  std::map<uint32_t, FileDependencies> Needs;
  std::vector<Offer> Offers;
  llvm::DenseSet<Variant> Covered;
  std::vector<Assignment> Plan;
};

} // namespace

std::set<std::string> pathsOf(const Assignment &Given, const UnitInputs &Inputs) {
  std::set<std::string> Paths;
  for (const uint32_t File : Given.Files)
    Paths.insert(Inputs.pathOf(File));
  return Paths;
}

Focus focusOf(const Assignment &Given, const WordIndex &Words) {
  return {pathsOf(Given, Words.Inputs),
          Words.prefilter().reachOf(std::vector<size_t>(Given.Files.begin(), Given.Files.end()))};
}

std::vector<Assignment> planChecks(ArrayRef<size_t> Units, const WordIndex &Words,
                                   const std::map<size_t, std::string> &Settings,
                                   llvm::function_ref<bool(llvm::StringRef)> Reports) {
  Planner Making(Sought::Findings, Words, Reports);
  for (const size_t Unit : Units)
    Making.add(Unit, Settings.at(Unit));
  return Making.finish();
}

std::vector<Assignment> planDiscovery(ArrayRef<size_t> Units, const WordIndex &Words,
                                      llvm::function_ref<bool(llvm::StringRef)> IsEditable) {
  Planner Making(Sought::Groups, Words, IsEditable);
  for (const size_t Unit : Units)
    Making.add(Unit, "");
  return Making.finish();
}

} // namespace ndmigrate
