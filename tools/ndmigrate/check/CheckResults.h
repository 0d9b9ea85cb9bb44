// What a run of 'check' shows, in any format.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKRESULTS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKRESULTS_H

#include "checkers/source/Globs.h"
#include "tools/ndmigrate/check/Finding.h"

namespace ndmigrate {

struct CheckResults {
  /// Sorted.
  std::vector<Finding> Findings;
  /// The checks that were asked for; sorted.
  Strings Checks;
  /// The project's root, and the top of the repository, from which CI services name files.
  std::string Root, Repository;
  /// Why findings may be missing; empty if the run is complete.
  std::string Failure;
};

} // namespace ndmigrate

#endif
