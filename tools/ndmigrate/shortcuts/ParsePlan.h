// Chooses the units to parse, and the files that each of them is parsed for.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PARSEPLAN_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PARSEPLAN_H

#include "tools/ndmigrate/shortcuts/LazyBodies.h"
#include "tools/ndmigrate/shortcuts/WordIndex.h"

namespace ndmigrate {

struct Assignment {
  size_t Unit;
  /// As the scanner numbers them. With none, the unit is parsed whole, for all its files.
  std::set<uint32_t> Files;

  auto operator<=>(const Assignment &) const = default;
};

std::set<std::string> pathsOf(const Assignment &Given, const UnitInputs &Inputs);
Focus focusOf(const Assignment &Given, const WordIndex &Words);

/// Every file that Reports and may hold a finding is assigned once for each way in which Units
/// configure it. Settings holds, by unit, what else tells configurations apart.
std::vector<Assignment> planChecks(llvm::ArrayRef<size_t> Units, const WordIndex &Words,
                                   const std::map<size_t, std::string> &Settings,
                                   llvm::function_ref<bool(llvm::StringRef)> Reports);

/// The same, for the files that may declare a function that takes an array in pieces.
std::vector<Assignment> planDiscovery(llvm::ArrayRef<size_t> Units, const WordIndex &Words,
                                      llvm::function_ref<bool(llvm::StringRef)> IsEditable);

} // namespace ndmigrate

#endif
