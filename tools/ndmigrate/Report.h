// The outcome of a migration as plain values, and as the JSON of --report.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_H

#include "tools/ndmigrate/Verify.h"

namespace ndmigrate {

struct Outcome {
  std::string Name;
  Place Where;
  bool OnBoundary = false;
  /// The names of the parameters that make up each array.
  std::vector<Strings> Arrays;
  unsigned Calls = 0, Views = 0;
  std::set<Obstacle> Obstacles;
  std::set<Remark> Suspects;
  std::set<Place> ViewsInLoops, ExcludedMentions;
};

/// Paths are from the project's root.
struct Report {
  std::vector<Outcome> Functions;
  Strings ChangedFiles, Hazards;
  /// What --fix-bugs repaired, at the lines of the text as it was.
  std::set<Remark> Repairs;
  /// The files that no compile command covers and that hold a function back.
  std::set<std::string> UncoveredFiles;
  size_t Units = 0, UnitsParsed = 0, UnitsVerified = 0;
  bool Written = false;
};

Report reportOf(const Migration &Done, const Survey &Found, const Project &Code,
                const SourceIndex &Index);

void writeJson(const Report &Outcomes, llvm::raw_ostream &Out);

} // namespace ndmigrate

#endif
