// The summary of a migration: it fits on a screen, and ends with the next command to type.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_SUMMARY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_SUMMARY_H

#include "tools/ndmigrate/migrate/Remainder.h"
#include "tools/ndmigrate/project/ProjectOptions.h"
#include "tools/ndmigrate/report/Cautions.h"

namespace ndmigrate {

void printSummary(const Report &Outcomes, const MigrationRequest &Given, llvm::raw_ostream &Out);
void printDropSummary(size_t Shims, const Report &Outcomes, const MigrationRequest &Given,
                      llvm::raw_ostream &Out);
struct UpgradeOutcome {
  Report Whole;
  JavaUpgrade Java;
  Remainder Left;
  size_t JniGuards = 0;
};

/// Its lists are whole, since they are the work that is left.
void printUpgradeSummary(const UpgradeOutcome &Done, const MigrationRequest &Given,
                         llvm::raw_ostream &Out);

/// Says how many CUDA units were read in spite of errors, if any were.
void printTolerated(const Report &Outcomes, llvm::raw_ostream &Out);

/// Command with the options that were given and then More, ready for a shell.
std::string commandLine(llvm::StringRef Command, const MigrationRequest &Given,
                        const Strings &More);

} // namespace ndmigrate

#endif
