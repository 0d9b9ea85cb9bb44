// The summary of a migration: it fits on a screen, and ends with the next command to type.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SUMMARY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SUMMARY_H

#include "tools/ndmigrate/Options.h"
#include "tools/ndmigrate/Report.h"

namespace ndmigrate {

void printSummary(const Report &Outcomes, const Options &Given, llvm::raw_ostream &Out);

} // namespace ndmigrate

#endif
