// The output formats of 'check'.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_OUTPUTFORMATS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_OUTPUTFORMATS_H

#include "checkers/profile/Profile.h"
#include "tools/ndmigrate/check/Finding.h"

#include "llvm/Support/raw_ostream.h"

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

using Format = void (*)(const CheckResults &, llvm::raw_ostream &);

llvm::Expected<Format> findFormat(llvm::StringRef Name);

} // namespace ndmigrate

#endif
