// The findings that a project has accepted for now, so that only new ones fail.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_BASELINE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_BASELINE_H

#include "tools/ndmigrate/check/Finding.h"

#include "llvm/Support/Error.h"

namespace ndmigrate {

/// Accepts one finding; two alike need two entries.
struct BaselineEntry {
  /// File is the path from the project's root, and Code the finding's line.
  std::string File, Check, Code;

  auto operator<=>(const BaselineEntry &) const = default;
};

using Baseline = std::vector<BaselineEntry>;

BaselineEntry entryFor(const Finding &Found, llvm::StringRef Root);

/// Whether the entry's file was deleted or renamed.
bool isOrphan(const BaselineEntry &Entry, llvm::StringRef Root);

llvm::Expected<Baseline> readBaseline(llvm::StringRef Path);
llvm::Error writeBaseline(Baseline Entries, llvm::StringRef Path);

struct Comparison {
  std::vector<Finding> New;
  /// The entries that accept no finding; sorted.
  Baseline Unused;
};

Comparison compare(std::vector<Finding> Findings, const Baseline &Accepted, llvm::StringRef Root);

} // namespace ndmigrate

#endif
