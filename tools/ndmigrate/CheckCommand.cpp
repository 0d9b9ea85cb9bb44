#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/IncludeScan.h"
#include "tools/ndmigrate/Parallel.h"
#include "tools/ndmigrate/TidyRunner.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <mutex>
#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr size_t FailuresShown = 10;

struct Outcome {
  std::vector<Finding> Findings;
  /// The first error of each unit that has one, by the unit's index.
  std::map<size_t, ParseError> Failures;
};

std::string counted(size_t Count, StringRef Noun) {
  return llvm::formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

/// For each unit, the files through which a PATH can pick it.
llvm::Expected<std::vector<Strings>> filesOfUnits(const Project &Code, unsigned Jobs) {
  std::vector<Strings> Mains;
  Mains.reserve(Code.Units.size());
  for (const Unit &Source : Code.Units)
    Mains.push_back({Source.File});
  const auto IsUnit = [&](const std::string &Path) {
    return llvm::is_contained(Mains, Strings{Path});
  };
  if (llvm::all_of(Code.Selected, IsUnit))
    return Mains;
  return scanIncludes(Code, Jobs);
}

bool isReported(StringRef File, const Project &Code) {
  return Code.isSelected(File) && Code.isEditable(File);
}

llvm::Expected<std::vector<Unit>> selectUnits(const Project &Code, unsigned Jobs) {
  if (Code.Selected.empty())
    return Code.Units;
  llvm::Expected<std::vector<Strings>> Files = filesOfUnits(Code, Jobs);
  if (!Files)
    return Files.takeError();
  std::vector<Unit> Units;
  std::set<StringRef> Covered;
  for (const auto &[Source, Read] : llvm::zip(Code.Units, *Files)) {
    const auto Reported =
        llvm::make_filter_range(Read, [&](StringRef File) { return isReported(File, Code); });
    if (!Reported.empty())
      Units.push_back(Source);
    Covered.insert(Reported.begin(), Reported.end());
  }
  for (const std::string &Path : Code.Selected)
    if (!Code.isExcluded(Path) &&
        llvm::none_of(Covered, [&](StringRef File) { return isWithin(File, Path); }))
      return llvm::createStringError(Code.relative(Path) +
                                     " cannot be checked: no unit compiles or includes it, or it "
                                     "is generated or outside the project");
  return Units;
}

Outcome checkUnits(const Project &Code, const std::vector<Unit> &Units, const Strings &Checks,
                   unsigned Jobs) {
  Outcome Result;
  std::set<Finding> Found;
  std::mutex Mutex;
  forEachInParallel("checking", Units.size(), Jobs, [&](size_t Index) {
    CheckedUnit Checked = checkUnit(Units[Index], Checks);
    const std::lock_guard Guard(Mutex);
    if (!Checked.Errors.empty())
      Result.Failures[Index] = std::move(Checked.Errors.front());
    for (Finding &Each : Checked.Findings)
      if (isReported(Each.Warning.File, Code))
        Found.insert(std::move(Each));
  });
  // Units that share a header may attach different notes to one finding.
  const auto Identity = [](const Finding &F) {
    return std::tie(F.Warning.File, F.Warning.Line, F.Warning.Column, F.Warning.Message, F.Check);
  };
  std::ranges::unique_copy(Found, std::back_inserter(Result.Findings), {}, Identity);
  return Result;
}

llvm::Error describeFailures(const Outcome &Result, const std::vector<Unit> &Units,
                             const Project &Code) {
  std::string Text = llvm::formatv("{0} of {1} did not parse; fix the errors, or leave those units "
                                   "out with --exclude",
                                   Result.Failures.size(), counted(Units.size(), "unit"));
  size_t Shown = 0;
  for (const auto &[Index, Error] : Result.Failures) {
    if (Shown++ == FailuresShown) {
      Text += llvm::formatv("\n  and {0} more", Result.Failures.size() - FailuresShown);
      break;
    }
    Text += "\n  " + describe(Error, Code);
    if (!Error.Places.empty() && Error.Places.front().File != Units[Index].File)
      Text += " (in the unit " + Code.relative(Units[Index].File) + ")";
  }
  return llvm::createStringError(Text);
}

void printSummary(const std::vector<Finding> &Findings, size_t UnitCount) {
  llvm::errs() << "Checked " << counted(UnitCount, "unit") << ": "
               << (Findings.empty() ? "no findings" : counted(Findings.size(), "finding")) << ".\n";
  std::map<StringRef, size_t> ByCheck;
  for (const Finding &Each : Findings)
    ++ByCheck[Each.Check];
  for (const auto &[Check, Count] : ByCheck)
    llvm::errs() << llvm::formatv("{0,6}  {1}\n", Count, Check);
  if (ByCheck.contains("nd4j-unpacked-array-params"))
    llvm::errs() << "To see the functions converted, run 'ndmigrate migrate' on the same files.\n";
}

} // namespace

llvm::Expected<int> runCheck(const Options &Given) {
  llvm::Expected<Strings> Checks = selectChecks(Given.Checks);
  if (!Checks)
    return Checks.takeError();
  llvm::Expected<Project> Code = openProject(Given);
  if (!Code)
    return Code.takeError();
  llvm::Expected<std::vector<Unit>> Units = selectUnits(*Code, Given.Jobs);
  if (!Units)
    return Units.takeError();

  const Outcome Result = checkUnits(*Code, *Units, *Checks, Given.Jobs);
  const std::string Here = resolvePath(".");
  for (const Finding &Each : Result.Findings)
    llvm::outs() << asText(Each, Here);
  llvm::outs().flush();
  if (!Result.Failures.empty())
    return describeFailures(Result, *Units, *Code);
  printSummary(Result.Findings, Units->size());
  return Result.Findings.empty() ? 0 : 1;
}

} // namespace ndmigrate
