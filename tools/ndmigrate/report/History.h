// What earlier reports tell of a migration's progress.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_HISTORY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_HISTORY_H

#include "tools/ndmigrate/report/Report.h"

#include "llvm/Support/Chrono.h"

namespace ndmigrate {

struct Milestone {
  std::string Name;
  llvm::sys::TimePoint<> When;
  /// The functions that the run converted, and those that still took arrays in pieces after it.
  size_t Converted = 0, Left = 0;
};

struct History {
  /// The oldest first.
  std::vector<Milestone> Milestones;
  /// The file and the name of each function that has been converted since it was reported.
  std::set<std::pair<std::string, std::string>> Done;
};

/// Keeps the report of a write in the state folder.
llvm::Error addToHistory(const Report &Outcomes, llvm::StringRef Root);

/// From the reports in Files or, if there are none, from those of the writes in this project.
llvm::Expected<History> loadHistory(Strings Files, const Report &Now, llvm::StringRef Root);

} // namespace ndmigrate

#endif
