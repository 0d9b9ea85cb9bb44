#include "tools/ndmigrate/check/CheckSummary.h"

#include "checkers/profile/ProfileFile.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ndmigrate {

using llvm::StringRef;

constexpr size_t FailuresShown = 10, UncheckedShown = 3;

std::string describeFailures(const CheckOutcome &Result, size_t UnitCount, const Project &Code) {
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

void listStale(const Baseline &Stale, StringRef Path) {
  for (const BaselineEntry &Each : Stale)
    llvm::errs() << printable(Path) << ": remark: stale entry for " << printable(Each.File) << ": "
                 << printable(Each.Code) << " [" << printable(Each.Check) << "]\n";
  if (!Stale.empty())
    llvm::errs() << "To drop stale entries, run again with --update-baseline.\n";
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

static void listUnchecked(llvm::ArrayRef<std::string> Files, StringRef Which, StringRef Advice,
                          const Project &Code) {
  if (Files.empty())
    return;
  llvm::errs() << "Not checked: " << counted(Files.size(), "file") << ' ' << Which << " (";
  llvm::ListSeparator Comma;
  for (const std::string &File : Files.take_front(UncheckedShown))
    llvm::errs() << Comma << printable(Code.relative(File));
  llvm::errs() << (Files.size() > UncheckedShown ? ", ..." : "") << "). " << Advice << '\n';
}

void printGaps(const CheckOutcome &Result, const ChecksByUnit &Checks, const CheckScope &Scope,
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

void printNoProfile(const Profile &Own) {
  Strings Known;
  if (!Own.Table.Classes.empty())
    Known.push_back(Own.Table.Classes.front().Name);
  for (const Profile *Each : profilesBeside(Own))
    Known.push_back(Each->Title);
  llvm::errs() << "No profile applied, so no bug could be found: no unit has an array of "
               << printable(llvm::join(Known, ", ")) << ". Describe yours in " << SettingsFileName
               << ".\n";
}

void printTotals(const std::vector<Finding> &Findings, size_t Accepted, size_t UnitCount) {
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

} // namespace ndmigrate
