// What 'check' says on standard error, besides its findings.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKSUMMARY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKSUMMARY_H

#include "tools/ndmigrate/check/CheckOutcome.h"

namespace ndmigrate {

std::string describeFailures(const CheckOutcome &Result, size_t UnitCount, const Project &Code);

void listUnusedNoLints(const NoLintUses &Uses, const CheckScope &Scope);
/// Path is the baseline's.
void listStale(const Baseline &Stale, llvm::StringRef Path);

/// What the run could not check.
void printGaps(const CheckOutcome &Result, const ChecksByUnit &Checks, const CheckScope &Scope,
               const Project &Code);
/// What the shortcuts and the cache spared it.
void printSavings(const CheckedUnits &Checked, size_t UnitCount);
void printNoProfile(const Profile &Own);

void printTotals(const std::vector<Finding> &Findings, size_t Accepted, size_t UnitCount);

} // namespace ndmigrate

#endif
