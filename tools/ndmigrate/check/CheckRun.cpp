#include "tools/ndmigrate/check/CheckRun.h"

#include "tools/ndmigrate/check/LibraryUse.h"
#include "tools/ndmigrate/shortcuts/ParsePlan.h"
#include "tools/ndmigrate/shortcuts/Preambles.h"

#include "checkers/profile/SharedConfiguration.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

class Checker {
public:
  Checker(const Project &Code, Runner &Run, const std::map<size_t, Strings> &Checks,
          CheckedUnits &Results)
      : Code(Code), Run(Run), Checks(Checks), Results(Results) {}

  void run(llvm::ArrayRef<size_t> Units, llvm::function_ref<bool(llvm::StringRef)> Reports) {
    Run.Inputs.scan(Units);
    const bool TakesShortcuts = !Run.IsExhaustive && Checks.size() > FewUnits;
    const std::string ProjectsProfile = settingsTextFor(Code.Root);
    std::vector<Assignment> Plan;
    std::vector<size_t> Planned;
    LibraryUse Libraries(Code.Config, Run.Inputs);
    for (const size_t Unit : Units) {
      const std::string &OwnProfile = profileOf(Unit);
      Settings[Unit] = Run.Store.keyOf(Checks.at(Unit), OwnProfile);
      const bool UsesOther = Libraries.namesOtherArray(Unit);
      Results.UsesOtherLibrary |= UsesOther;
      Results.HasProfile = Results.HasProfile || UsesOther || OwnProfile != ProjectsProfile ||
                           Libraries.namesOwnArray(Unit);
      // The telling words are those of the project's profile.
      if (TakesShortcuts && !UsesOther && OwnProfile == ProjectsProfile && maySkipPartsOf(Unit)) {
        Planned.push_back(Unit);
        for (const std::string &Check : Checks.at(Unit))
          Sought.add(infoOf(Check).Needs);
      } else {
        Plan.push_back({Unit});
      }
    }
    if (Planned.empty())
      carryOut(Plan);
    else
      carryOutInRounds(std::move(Plan), Planned, Reports);
  }

private:
  bool maySkipPartsOf(size_t Unit) const {
    const CompileUnit &Source = Code.Units[Unit];
    // Only a whole parse shows that borrowed flags fit.
    return (Source.Neighbour.empty() || Source.IsTentative) &&
           llvm::none_of(Checks.at(Unit),
                         [](llvm::StringRef Check) { return infoOf(Check).Needs.empty(); });
  }

  const std::string &profileOf(size_t Unit) {
    const llvm::StringRef Folder = llvm::sys::path::parent_path(Code.Units[Unit].File);
    const auto [Known, IsNew] = Profiles.try_emplace(Folder);
    if (IsNew)
      Known->second = settingsTextFor(Folder);
    return Known->second;
  }

  /// A round can show that more must be parsed: the users of a buffer class, and the units that
  /// may instantiate a template.
  void carryOutInRounds(std::vector<Assignment> Plan, llvm::ArrayRef<size_t> Planned,
                        llvm::function_ref<bool(llvm::StringRef)> Reports) {
    Words.emplace(Code, Run, Planned, Sought);
    for (bool HasNewSuspects = true; HasNewSuspects || !Plan.empty();) {
      if (HasNewSuspects)
        llvm::append_range(Plan, planChecks(Planned, *Words, Settings, Reports));
      carryOut(whatIsLeftOf(std::move(Plan)));
      HasNewSuspects = Words->prefilter().confirmBuffers(Lacking.Buffers);
      Plan = whatIsLeftOf(unitsToDoWhole(Planned));
    }
  }

  std::vector<Assignment> whatIsLeftOf(std::vector<Assignment> Plan) const {
    std::erase_if(Plan, [&](const Assignment &Each) {
      return DoneWhole.contains(Each.Unit) || Done.contains(Each);
    });
    return Plan;
  }

  std::vector<Assignment> unitsToDoWhole(llvm::ArrayRef<size_t> Planned) const {
    const auto IsOpen = [&](const Inclusion &Each) {
      return Lacking.OpenTemplates.contains(Run.Inputs.pathOf(Each.File));
    };
    std::vector<Assignment> Whole;
    for (const size_t Unit : Planned)
      if (const auto Result = Results.ByUnit.find(Unit);
          (Result != Results.ByUnit.end() && !Result->second.Errors.empty()) ||
          (!Lacking.OpenTemplates.empty() &&
           llvm::any_of(Run.Inputs.traceOf(Unit).Inclusions, IsOpen)))
        Whole.push_back({Unit});
    return Whole;
  }

  void carryOut(const std::vector<Assignment> &Plan) {
    std::optional<Preambles> Shared;
    JobList Asked{.Label = "checking", .IsOwnShare = true};
    Asked.Prepare = [&](llvm::ArrayRef<size_t> Unknown) {
      std::vector<Assignment> Lazy;
      for (const size_t At : Unknown) {
        Results.Parsed.insert(Plan[At].Unit);
        if (!Plan[At].Files.empty())
          Lazy.push_back(Plan[At]);
      }
      if (!Lazy.empty())
        Results.OverPreambles += Shared.emplace(Lazy, *Words, Run.Jobs).unitsServed();
    };
    for (const Assignment &Each : Plan)
      Asked.Jobs.push_back(
          {Each.Unit,
           Run.Store.keyOf(Settings.at(Each.Unit), pathsOf(Each, Run.Inputs), Words.has_value())});
    std::vector<CheckedUnit> Checked = Run.run<CheckedUnit>(Asked, [&](size_t At) {
      return Plan[At].Files.empty() ? checkWhole(Plan[At].Unit) : checkLazily(Plan[At], *Shared);
    });
    for (auto [Each, Result] : llvm::zip(Plan, Checked))
      record(Each, std::move(Result));
  }

  CheckedUnit checkWhole(size_t Unit) const {
    const Focus Everything{.IsWholeUnit = true};
    return checkUnit(Code.Units[Unit], Checks.at(Unit), Run.disk(), Words ? &Everything : nullptr);
  }

  CheckedUnit checkLazily(const Assignment &Given, const Preambles &Shared) const {
    const size_t Unit = Given.Unit;
    const Focus Wanted = focusOf(Given, *Words);
    CheckedUnit Result = checkUnit(Shared.withPreamble(Unit), Checks.at(Unit), Run.disk(), &Wanted);
    // Skipping bodies can itself cause an error, so only a whole parse may report one.
    if (!Result.Lacking.NeedsWholeUnit && Result.Errors.empty() &&
        Result.Lacking.OpenTemplates.empty())
      return Result;
    CheckedUnit Whole = checkWhole(Unit);
    Whole.Lacking.OpenTemplates = std::move(Result.Lacking.OpenTemplates);
    return Whole;
  }

  void record(const Assignment &Given, CheckedUnit Result) {
    Lacking.Buffers.merge(Result.Lacking.Buffers);
    Lacking.OpenTemplates.merge(Result.Lacking.OpenTemplates);
    Done.insert(Given);
    CheckedUnit &Known = Results.ByUnit[Given.Unit];
    if (Given.Files.empty() || Result.IsWhole) {
      DoneWhole.insert(Given.Unit);
    } else {
      llvm::append_range(Result.Findings, Known.Findings);
      llvm::append_range(Result.Errors, Known.Errors);
      for (const auto &[Comment, IsUsed] : Known.NoLints)
        Result.NoLints[Comment] |= IsUsed;
    }
    Known = std::move(Result);
  }

  const Project &Code;
  Runner &Run;
  const std::map<size_t, Strings> &Checks;
  llvm::StringMap<std::string> Profiles;
  std::map<size_t, std::string> Settings;
  Triggers Sought;
  std::optional<WordIndex> Words;
  std::set<Assignment> Done;
  std::set<size_t> DoneWhole;
  Shortfall Lacking;
  CheckedUnits &Results;
};

} // namespace

CheckedUnits checkUnits(const Project &Code, Runner &Run, const std::map<size_t, Strings> &Checks,
                        llvm::function_ref<bool(llvm::StringRef)> Reports) {
  shareConfiguration(findSettingsFile(Code.Root), includeFoldersOf(Code.Units),
                     {Code.Config, Code.Settings});
  CheckedUnits Results;
  for (const std::vector<size_t> &Share :
       Run.unitsByShare(llvm::to_vector(llvm::make_first_range(Checks))))
    Checker(Code, Run, Checks, Results).run(Share, Reports);
  return Results;
}

} // namespace ndmigrate
