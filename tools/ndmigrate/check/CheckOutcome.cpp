#include "tools/ndmigrate/check/CheckOutcome.h"

#include "clang-tidy/GlobList.h"

namespace ndmigrate {

using llvm::StringRef;

/// Whether Checks has every check that Glob names.
static bool ranAllOf(StringRef Glob, const Strings &Checks) {
  static const Strings All = allChecks();
  const clang::tidy::GlobList Named(Glob);
  return llvm::all_of(All, [&](const std::string &Check) {
    return !Named.contains(Check) || llvm::is_contained(Checks, Check);
  });
}

CheckOutcome outcomeOf(const std::map<size_t, CheckedUnit> &Parsed, const ChecksByUnit &Checks,
                       const Project &Code, const CheckScope &Scope) {
  CheckOutcome Result;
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

void noteChecksRun(const ChecksByUnit &Checks, const UnitInputs &Inputs, CheckOutcome &Into) {
  for (const auto &[Unit, Ran] : Checks)
    for (const Inclusion &Each : Inputs.traceOf(Unit).Inclusions)
      if (!Each.IsSystem)
        if (Strings &Known =
                Into.ChecksRun.try_emplace(Inputs.pathOf(Each.File), Ran).first->second;
            Known != Ran)
          llvm::erase_if(Known,
                         [&Ran = Ran](StringRef Check) { return !llvm::is_contained(Ran, Check); });
}

Baseline takeStale(Baseline &Unused, const CheckOutcome &Result, const CheckScope &Scope,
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

} // namespace ndmigrate
