#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/check/CheckSummary.h"
#include "tools/ndmigrate/check/OutputFormats.h"
#include "tools/ndmigrate/check/TidyConfig.h"
#include "tools/ndmigrate/migrate/JavaSide.h"
#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/project/ListedNames.h"
#include "tools/ndmigrate/system/Git.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// The checks of each unit. A --checks that names what to run overrules .clang-tidy.
llvm::Expected<ChecksByUnit> checksOfUnits(const Project &Code, const CheckScope &Scope,
                                           const Strings &Checks, StringRef Globs) {
  const StringRef First = Globs.split(',').first.trim();
  const bool Named = !First.empty() && (!First.starts_with("-") || First == "-*");
  ChecksByUnit Result;
  llvm::StringMap<Strings> ByFolder;
  for (const size_t Index : Scope.units()) {
    const std::string &File = Code.Units[Index].File;
    const auto [Known, IsNew] = ByFolder.try_emplace(llvm::sys::path::parent_path(File));
    if (IsNew) {
      auto Config = readTidyConfig(File);
      if (!Config)
        return Config.takeError();
      Known->second = Named ? Checks : enabledBy(*Config, Checks);
    }
    Result[Index] = Known->second;
  }
  return Result;
}

llvm::Error checkJava(const JavaSide &Java, const Strings &Checks, const Project &Code,
                      CheckOutcome &Into) {
  if (Java.empty())
    return llvm::Error::success();
  llvm::Expected<JavaSide::Checked> Checked = Java.check(Checks);
  if (!Checked)
    return Checked.takeError();
  llvm::copy_if(Checked->Findings, std::back_inserter(Into.Findings),
                [&](const Finding &Each) { return Code.isSelected(Each.Warning.File); });
  llvm::sort(Into.Findings);
  for (const std::string &File : Checked->Files)
    Into.ChecksRun[File] = Checks;
  return llvm::Error::success();
}

llvm::Expected<Baseline> loadBaseline(const Options &Given) {
  if (!Given.Check.Baseline ||
      (Given.Check.UpdateBaseline && !llvm::sys::fs::exists(*Given.Check.Baseline)))
    return Baseline();
  return readBaseline(*Given.Check.Baseline);
}

llvm::Error updateBaseline(Baseline Kept, const std::vector<Finding> &Findings, StringRef Root,
                           StringRef Path) {
  for (const Finding &Each : Findings)
    Kept.push_back(entryFor(Each, Root));
  return writeBaseline(std::move(Kept), Path);
}

/// Shown is filled as far as the run gets.
llvm::Expected<int> checkProject(Project &Code, const Baseline &Accepted, CheckResults &Shown,
                                 llvm::function_ref<void()> Show, const Options &Given) {
  const Strings &Checks = Shown.Checks;
  llvm::Expected<std::unique_ptr<Runner>> Opened = Runner::open(Code, Given.Parse);
  if (!Opened)
    return Opened.takeError();
  Runner &Run = **Opened;
  llvm::Expected<CheckScope> Scope =
      CheckScope::select(Code, Given.Check, Given.Parse.Shard.has_value(), Run.Inputs);
  if (!Scope)
    return Scope.takeError();
  auto UnitChecks = checksOfUnits(Code, *Scope, Checks, Given.Check.Checks);
  if (!UnitChecks)
    return UnitChecks.takeError();

  llvm::Expected<JavaSide> Java = JavaSide::open(Code);
  if (!Java)
    return Java.takeError();

  const CheckedUnits Checked =
      checkUnits(Code, Run, *UnitChecks, std::bind_front(&CheckScope::reports, &*Scope));
  if (Given.Parse.Shard) {
    Run.printShard();
    return 0;
  }
  Run.noteMissingFacts();
  CheckOutcome Result = outcomeOf(Checked.ByUnit, *UnitChecks, Code, *Scope);
  if (!Accepted.empty())
    noteChecksRun(*UnitChecks, Run.Inputs, Result);
  if (llvm::Error Bad = checkJava(*Java, Checks, Code, Result))
    return Bad;
  addFingerprints(Result.Findings, Code.Root);
  auto [New, Unused] = compare(Result.Findings, Accepted, Code.Root);
  Shown.Findings = std::move(New);
  if (!Result.Failures.empty())
    return llvm::createStringError(describeFailures(Result, Scope->units().size(), Code));
  Baseline Stale = takeStale(Unused, Result, *Scope, Shown);
  if (Given.Check.UpdateBaseline) {
    if (llvm::Error Bad = updateBaseline(Unused, Result.Findings, Code.Root, *Given.Check.Baseline))
      return Bad;
    llvm::errs() << "Updated " << *Given.Check.Baseline << ": " << Shown.Findings.size()
                 << " added, " << Stale.size() << " dropped.\n";
    Shown.Findings.clear();
    Stale.clear();
  }

  Show();
  if (Scope->isWholeProject())
    reportUnspelledNames(Code, Run.Inputs.allTexts(), Checked.UsesOtherLibrary);
  listUnusedNoLints(Result.NoLints, *Scope);
  listStale(Stale, Given.Check.Baseline.value_or(""));
  printGaps(Result, *UnitChecks, *Scope, Code);
  if (!Checked.HasProfile && !Scope->units().empty())
    printNoProfile(Code.Config);
  printSavings(Checked, Scope->units().size());
  printTotals(Shown.Findings, Result.Findings.size() - Shown.Findings.size(),
              Scope->units().size());
  return Shown.Findings.empty() ? 0 : 1;
}

llvm::Expected<FlagChanges> flagsOfTidyConfig(StringRef File) {
  llvm::Expected<TidyConfig> Config = readTidyConfig(File);
  if (!Config)
    return Config.takeError();
  return Config->Flags;
}

llvm::Expected<int> check(CheckResults &Shown, llvm::function_ref<void()> Show,
                          const Options &Given) {
  if (llvm::Error Bad = selectChecks(Given.Check.Checks).moveInto(Shown.Checks))
    return Bad;
  llvm::Expected<Baseline> Accepted = loadBaseline(Given);
  if (!Accepted)
    return Accepted.takeError();
  llvm::Expected<Project> Code =
      openProject(Given.Project, {flagsOfTidyConfig, /*SkipsMissing=*/Given.Check.Since ||
                                                         !Given.Project.Paths.empty()});
  if (!Code)
    return Code.takeError();
  Shown.Root = Code->Root;
  Shown.Repository = repositoryOf(Code->Root);
  return checkProject(*Code, *Accepted, Shown, Show, Given);
}

} // namespace

llvm::Expected<int> runCheck(const Options &Given) {
  llvm::Expected<Format> Write = findFormat(Given.Check.Format);
  if (!Write)
    return Write.takeError();
  CheckResults Shown{.Repository = repositoryOf(resolvePath("."))};
  const auto Show = [&] {
    (*Write)(Shown, llvm::outs());
    llvm::outs().flush();
  };
  llvm::Expected<int> Status = check(Shown, Show, Given);
  if (Status || Given.Parse.Shard)
    return Status;
  // A later step may upload what was printed, so it says that the run failed.
  Shown.Failure = llvm::toString(Status.takeError());
  Show();
  return llvm::createStringError(Shown.Failure);
}

} // namespace ndmigrate
