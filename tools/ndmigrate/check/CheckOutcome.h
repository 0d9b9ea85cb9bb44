// Joins what the units of a run of 'check' found.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKOUTCOME_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKOUTCOME_H

#include "tools/ndmigrate/check/Baseline.h"
#include "tools/ndmigrate/check/CheckResults.h"
#include "tools/ndmigrate/check/CheckRun.h"
#include "tools/ndmigrate/check/CheckScope.h"

namespace ndmigrate {

using ChecksByUnit = std::map<size_t, Strings>;

struct CheckOutcome {
  std::vector<Finding> Findings;
  /// The first error of each unit that has one, by the unit's index.
  std::map<size_t, ParseError> Failures;
  /// CUDA units whose only errors are in their headers or their device code.
  size_t Tolerated = 0;
  /// For each file that was read, the checks that ran on it in every unit.
  llvm::StringMap<Strings> ChecksRun;
  NoLintUses NoLints;
};

CheckOutcome outcomeOf(const std::map<size_t, CheckedUnit> &Parsed, const ChecksByUnit &Checks,
                       const Project &Code, const CheckScope &Scope);

/// Fills ChecksRun.
void noteChecksRun(const ChecksByUnit &Checks, const UnitInputs &Inputs, CheckOutcome &Into);

/// Takes from Unused the entries whose findings this run would have seen.
Baseline takeStale(Baseline &Unused, const CheckOutcome &Result, const CheckScope &Scope,
                   const CheckResults &Shown);

} // namespace ndmigrate

#endif
