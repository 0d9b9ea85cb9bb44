// Runs the linked-in checks through clang-tidy's own machinery, so that they behave as they do in
// the plugin, NOLINT included.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_TIDYRUNNER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_TIDYRUNNER_H

#include "checkers/source/NoLint.h"
#include "tools/ndmigrate/check/Finding.h"
#include "tools/ndmigrate/parse/UnitParser.h"
#include "tools/ndmigrate/shortcuts/LazyBodies.h"

namespace ndmigrate {

/// Sorted.
Strings allChecks();

/// The names of the checks that --checks picks. Globs that start by leaving a check out start from
/// all checks; others start from none.
llvm::Expected<Strings> selectChecks(llvm::StringRef Globs);

struct CheckedUnit {
  /// Those outside system headers.
  std::vector<Finding> Findings;
  /// If there is one, Findings is empty, since they could not be trusted.
  std::vector<ParseError> Errors;
  /// Those that a CUDA unit was checked in spite of.
  std::vector<ParseError> Tolerated;
  NoLintUses NoLints;
  bool IsWhole = false;
  /// What a lazy parse could not supply.
  Shortfall Lacking;
};

/// Runs exactly Checks. May be called from several threads at once. With Wanted, the parse is lazy.
/// Without Disk, the run is exhaustive, and the checks pass over no function.
CheckedUnit checkUnit(const CompileUnit &Source, const Strings &Checks, Snapshot *Disk,
                      const Focus *Wanted);

} // namespace ndmigrate

#endif
