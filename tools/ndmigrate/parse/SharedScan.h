// Scans once for all the units whose own files have the same directives, but for their conditions.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SHAREDSCAN_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SHAREDSCAN_H

#include "tools/ndmigrate/parse/IncludeScan.h"

namespace ndmigrate {

/// For each unit, what its own scan would give.
std::vector<Trace> scanTogether(llvm::StringRef Label, const std::vector<CompileUnit> &Units,
                                IncludeScanner &Scanner, Snapshot &Disk, unsigned Jobs);

} // namespace ndmigrate

#endif
