// What the other files of a unit make of one of them.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_HEADERCONTEXT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_HEADERCONTEXT_H

#include "tools/ndmigrate/parse/IncludeScan.h"
#include "tools/ndmigrate/shortcuts/Prefilter.h"

namespace ndmigrate {

/// Without the system's headers, which are taken to mean the same in any order.
std::vector<Inclusion> ownInclusionsOf(const Trace &Read);

/// A hash of the branches of Own[At], and of the files that it needs: which of them the unit reads,
/// with what branches, and when.
size_t contextOf(llvm::ArrayRef<Inclusion> Own, size_t At, const FileDependencies &Needed);

} // namespace ndmigrate

#endif
