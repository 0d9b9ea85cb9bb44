// Finds what checking each unit whole would find, with as little parsing as it can.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKRUN_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKRUN_H

#include "tools/ndmigrate/check/TidyRunner.h"
#include "tools/ndmigrate/parse/Runner.h"

namespace ndmigrate {

struct CheckedUnits {
  /// Only those that can hold a finding.
  std::map<size_t, CheckedUnit> ByUnit;
  /// Those whose results were not known from before.
  std::set<size_t> Parsed;
  size_t OverPreambles = 0;
  /// Some unit names an array class that a profile describes.
  bool HasProfile = false, UsesOtherLibrary = false;
};

/// Units go by index into Code.Units. The findings are complete for each file that Reports.
CheckedUnits checkUnits(const Project &Code, Runner &Run, const std::map<size_t, Strings> &Checks,
                        llvm::function_ref<bool(llvm::StringRef)> Reports);

} // namespace ndmigrate

#endif
