#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/check/Baseline.h"
#include "tools/ndmigrate/check/CheckRun.h"
#include "tools/ndmigrate/check/CheckScope.h"
#include "tools/ndmigrate/check/OutputFormats.h"
#include "tools/ndmigrate/check/TidyConfig.h"
#include "tools/ndmigrate/check/TidyRunner.h"
#include "tools/ndmigrate/migrate/JavaSide.h"
#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/project/ListedNames.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/Git.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr size_t FailuresShown = 10, UncheckedShown = 3;

using ChecksByUnit = std::map<size_t, Strings>;

struct Outcome {
  std::vector<Finding> Findings;
  /// The first error of each unit that has one, by the unit's index.
  std::map<size_t, ParseError> Failures;
  /// CUDA units whose only errors are in their headers or their device code.
  size_t Tolerated = 0;
  /// For each file that was read, the checks that ran on it in every unit.
  llvm::StringMap<Strings> ChecksRun;
  NoLintUses NoLints;
};

/// The checks of each unit. A --checks that names what to run overrules .clang-tidy.
llvm::Expected<ChecksByUnit> checksOfUnits(const Project &Code, const CheckScope &Scope,
                                           const Strings &Checks, StringRef Globs) {
  const bool Named =
      !Globs.trim().empty() && (!Globs.trim().starts_with("-") || Globs.trim().starts_with("-*"));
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

/// Whether Checks has every check that Glob names.
bool ranAllOf(StringRef Glob, const Strings &Checks) {
  static const Strings All = allChecks();
  const clang::tidy::GlobList Named(Glob);
  return llvm::all_of(All, [&](const std::string &Check) {
    return !Named.contains(Check) || llvm::is_contained(Checks, Check);
  });
}

Outcome outcomeOf(const std::map<size_t, CheckedUnit> &Parsed, const ChecksByUnit &Checks,
                  const Project &Code, const CheckScope &Scope) {
  Outcome Result;
  std::set<Finding> Found;
  for (const auto &[Index, Checked] : Parsed) {
    if (Code.Units[Index].IsTentative && !Checked.Errors.empty())
      continue;
    const auto Own = llvm::find_if(Checked.Tolerated, [&](const ParseError &Error) {
      return !Error.IsOnDevice && Error.Places.front().File == Code.Units[Index].File;
    });
    if (!Checked.Errors.empty())
      Result.Failures[Index] = Checked.Errors.front();
    else if (Own != Checked.Tolerated.end() && !Code.Units[Index].IsTentative)
      Result.Failures[Index] = *Own;
    else
      Result.Tolerated += !Checked.Tolerated.empty();
    for (const Finding &Each : Checked.Findings)
      if (Scope.reports(Each.Warning.File))
        Found.insert(Each);
    for (const auto &[Comment, Used] : Checked.NoLints)
      Result.NoLints[Comment] |= Used || !ranAllOf(Comment.Glob, Checks.at(Index));
  }
  // Units that share a header may attach different notes or fixes to one finding.
  std::set<std::tuple<StringRef, unsigned, unsigned, StringRef, StringRef>> Seen;
  for (const Finding &Each : Found) {
    const Finding::Remark &Said = Each.Warning;
    if (Seen.emplace(Said.File, Said.Line, Said.Column, Said.Message, Each.Check).second)
      Result.Findings.push_back(Each);
  }
  return Result;
}

void noteChecksRun(const ChecksByUnit &Checks, const UnitInputs &Inputs, Outcome &Into) {
  for (const auto &[Unit, Ran] : Checks)
    for (const Inclusion &Each : Inputs.traceOf(Unit).Inclusions)
      if (!Each.IsSystem)
        if (Strings &Known =
                Into.ChecksRun.try_emplace(Inputs.pathOf(Each.File), Ran).first->second;
            Known != Ran)
          llvm::erase_if(Known,
                         [&Ran = Ran](StringRef Check) { return !llvm::is_contained(Ran, Check); });
}

llvm::Error checkJava(const JavaSide &Java, const Strings &Checks, const Project &Code,
                      Outcome &Into) {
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

std::string describeFailures(const Outcome &Result, size_t UnitCount, const Project &Code) {
  std::string Text = llvm::formatv("{0} of {1} did not parse; fix the errors, or leave those units "
                                   "out with --exclude",
                                   Result.Failures.size(), counted(UnitCount, "unit"));
  size_t Shown = 0;
  for (const auto &[Index, Error] : Result.Failures) {
    if (Shown++ == FailuresShown) {
      Text += llvm::formatv("\n  and {0} more", Result.Failures.size() - FailuresShown);
      break;
    }
    Text += "\n  " + describe(Error, Code);
    const CompileUnit &Source = Code.Units[Index];
    if (!Source.Neighbour.empty())
      Text += " (no unit reads " + Code.relative(Source.File) + ", so it got the flags of " +
              Code.relative(Source.Neighbour) + "; if it is new, configure the build again)";
    else if (!Error.Places.empty() && Error.Places.front().File != Source.File)
      Text += " (in the unit " + Code.relative(Source.File) + ")";
  }
  return Text;
}

llvm::Expected<Baseline> loadBaseline(const Options &Given) {
  if (!Given.Baseline || (Given.UpdateBaseline && !llvm::sys::fs::exists(*Given.Baseline)))
    return Baseline();
  return readBaseline(*Given.Baseline);
}

void listUnusedNoLints(const NoLintUses &Uses, const CheckScope &Scope) {
  const std::string Here = resolvePath(".");
  for (const auto &[Comment, Used] : Uses)
    if (!Used && Scope.covers(Comment.File))
      llvm::errs() << printable(llvm::formatv("{0}:{1}:{2}: remark: {3}({4}) suppresses nothing",
                                              pathFrom(Here, Comment.File), Comment.Line,
                                              Comment.Column, Comment.Directive, Comment.Glob)
                                    .str())
                   << '\n';
}

/// Takes from Unused the entries whose findings this run would have seen.
Baseline takeStale(Baseline &Unused, const Outcome &Result, const CheckScope &Scope,
                   const CheckResults &Shown) {
  Baseline Stale, Unseen;
  for (BaselineEntry &Entry : Unused) {
    const std::string File = resolvePath(Entry.File, Shown.Root);
    const auto Ran = Result.ChecksRun.find(File);
    // The code of a file that is gone may now be in any file.
    const bool Seen = isOrphan(Entry, Shown.Root)
                          ? Scope.isWholeProject() && ranAllOf(Entry.Check, Shown.Checks)
                          : Ran != Result.ChecksRun.end() && Scope.covers(File) &&
                                ranAllOf(Entry.Check, Ran->second);
    (Seen ? Stale : Unseen).push_back(std::move(Entry));
  }
  Unused = std::move(Unseen);
  return Stale;
}

void listStale(const Baseline &Stale, StringRef Path) {
  for (const BaselineEntry &Each : Stale)
    llvm::errs() << printable(Path) << ": remark: stale entry for " << printable(Each.File) << ": "
                 << printable(Each.Code) << " [" << printable(Each.Check) << "]\n";
  if (!Stale.empty())
    llvm::errs() << "To drop stale entries, run again with --update-baseline.\n";
}

llvm::Error updateBaseline(Baseline Kept, const std::vector<Finding> &Findings, StringRef Root,
                           StringRef Path) {
  for (const Finding &Each : Findings)
    Kept.push_back(entryFor(Each, Root));
  return writeBaseline(std::move(Kept), Path);
}

void printSavings(const CheckedUnits &Checked, size_t UnitCount) {
  if (UnitCount <= FewUnits)
    return;
  const size_t Skipped = UnitCount - Checked.ByUnit.size();
  llvm::errs() << llvm::formatv(
      "Units: {0} parsed ({1} over a shared preamble), {2} known from before, {3} skipped.\n",
      Checked.Parsed.size(), Checked.OverPreambles, Checked.ByUnit.size() - Checked.Parsed.size(),
      Skipped);
  if (Skipped > 0)
    llvm::errs()
        << "What is skipped can add no finding, but may not compile; --exhaustive tells.\n";
}

void listUnchecked(llvm::ArrayRef<std::string> Files, StringRef Which, StringRef Advice,
                   const Project &Code) {
  if (Files.empty())
    return;
  llvm::errs() << "Not checked: " << counted(Files.size(), "file") << ' ' << Which << " (";
  llvm::ListSeparator Comma;
  for (const std::string &File : Files.take_front(UncheckedShown))
    llvm::errs() << Comma << printable(Code.relative(File));
  llvm::errs() << (Files.size() > UncheckedShown ? ", ..." : "") << "). " << Advice << '\n';
}

void printGaps(const Outcome &Result, const ChecksByUnit &Checks, const CheckScope &Scope,
               const Project &Code) {
  if (Result.Tolerated > 0)
    llvm::errs()
        << "Read " << counted(Result.Tolerated, "CUDA unit")
        << " in spite of errors in headers or device code; code with an error is not checked.\n";
  if (const size_t Idle =
          llvm::count_if(llvm::make_second_range(Checks), std::mem_fn(&Strings::empty)))
    llvm::errs() << "Not checked: " << counted(Idle, "unit")
                 << " for which .clang-tidy turns every check off.\n";
  listUnchecked(Code.Missing, "of the compile database that cannot be found",
                "Configure or build again.", Code);
  listUnchecked(Scope.unread(), "that no unit reads",
                "Name a file to check it with a neighbour's flags.", Code);
}

void reportListedNames(const Project &Code, UnitInputs &Inputs) {
  std::vector<StringRef> Texts;
  for (const std::string &Name : Inputs.scanner().names())
    if (Name.starts_with('/'))
      Texts.push_back(Inputs.disk().textOf(Name));
  reportUnspelledNames(Code.Config, Texts);
}

void printSummary(const std::vector<Finding> &Findings, size_t Accepted, size_t UnitCount) {
  const std::string Noun = Accepted == 0 ? "finding" : "new finding";
  llvm::errs() << "Checked " << counted(UnitCount, "unit") << ": "
               << (Findings.empty() ? "no " + Noun + "s" : counted(Findings.size(), Noun));
  if (Accepted > 0)
    llvm::errs() << ", and " << Accepted << " in the baseline";
  llvm::errs() << ".\n";
  std::map<StringRef, size_t> ByCheck;
  for (const Finding &Each : Findings)
    ++ByCheck[Each.Check];
  for (const auto &[Check, Count] : ByCheck)
    llvm::errs() << llvm::formatv("{0,6}  {1}\n", Count, Check);
  if (ByCheck.contains("nd4j-unpacked-array-params"))
    llvm::errs() << "To see the functions converted, run 'ndmigrate migrate' on the same files.\n";
  else if (!ByCheck.empty())
    llvm::errs() << "To read about a check, run 'ndmigrate explain " << ByCheck.begin()->first
                 << "'.\n";
}

/// Shown is filled as far as the run gets.
llvm::Expected<int> checkProject(Project &Code, const Baseline &Accepted, CheckResults &Shown,
                                 llvm::function_ref<void()> Show, const Options &Given) {
  const Strings &Checks = Shown.Checks;
  llvm::Expected<std::unique_ptr<Runner>> Opened = Runner::open(Code, Given);
  if (!Opened)
    return Opened.takeError();
  Runner &Run = **Opened;
  llvm::Expected<CheckScope> Scope = CheckScope::select(Code, Given, Run.Inputs);
  if (!Scope)
    return Scope.takeError();
  auto UnitChecks = checksOfUnits(Code, *Scope, Checks, Given.Checks);
  if (!UnitChecks)
    return UnitChecks.takeError();

  llvm::Expected<JavaSide> Java = JavaSide::open(Code, Given);
  if (!Java)
    return Java.takeError();

  const CheckedUnits Checked =
      checkUnits(Code, Run, *UnitChecks, std::bind_front(&CheckScope::reports, &*Scope));
  if (Given.Shard) {
    Run.printShard();
    return 0;
  }
  Run.noteMissingFacts();
  Outcome Result = outcomeOf(Checked.ByUnit, *UnitChecks, Code, *Scope);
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
  if (Given.UpdateBaseline) {
    if (llvm::Error Bad = updateBaseline(Unused, Result.Findings, Code.Root, *Given.Baseline))
      return Bad;
    llvm::errs() << "Updated " << *Given.Baseline << ": " << Shown.Findings.size() << " added, "
                 << Stale.size() << " dropped.\n";
    Shown.Findings.clear();
    Stale.clear();
  }

  Show();
  if (Scope->isWholeProject())
    reportListedNames(Code, Run.Inputs);
  listUnusedNoLints(Result.NoLints, *Scope);
  listStale(Stale, Given.Baseline.value_or(""));
  printGaps(Result, *UnitChecks, *Scope, Code);
  printSavings(Checked, Scope->units().size());
  printSummary(Shown.Findings, Result.Findings.size() - Shown.Findings.size(),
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
  if (llvm::Error Bad = selectChecks(Given.Checks).moveInto(Shown.Checks))
    return Bad;
  llvm::Expected<Baseline> Accepted = loadBaseline(Given);
  if (!Accepted)
    return Accepted.takeError();
  llvm::Expected<Project> Code =
      openProject(Given, {flagsOfTidyConfig, /*SkipsMissing=*/Given.Since || !Given.Paths.empty()});
  if (!Code)
    return Code.takeError();
  Shown.Root = Code->Root;
  Shown.Repository = repositoryOf(Code->Root);
  return checkProject(*Code, *Accepted, Shown, Show, Given);
}

} // namespace

llvm::Expected<int> runCheck(const Options &Given) {
  llvm::Expected<Format> Write = findFormat(Given.Format);
  if (!Write)
    return Write.takeError();
  CheckResults Shown{.Repository = repositoryOf(resolvePath("."))};
  const auto Show = [&] {
    (*Write)(Shown, llvm::outs());
    llvm::outs().flush();
  };
  llvm::Expected<int> Status = check(Shown, Show, Given);
  if (Status || Given.Shard)
    return Status;
  // A later step may upload what was printed, so it says that the run failed.
  Shown.Failure = llvm::toString(Status.takeError());
  Show();
  return llvm::createStringError(Shown.Failure);
}

} // namespace ndmigrate
