// Takes items out of a list of parameters or arguments, and keeps its comments and line breaks.
#ifndef NDMIGRATE_REWRITERS_TEXT_LISTEDITS_H
#define NDMIGRATE_REWRITERS_TEXT_LISTEDITS_H

#include "rewriters/text/EditBuffer.h"

#include <set>

namespace ndmigrate {

/// Item together with a comment beside it that only names it, as in "/*offset=*/0".
Range withNameComment(Range Item, llvm::StringRef Text);

void removeItems(const std::vector<Range> &Items, const std::set<int> &Removed, EditBuffer &File);

} // namespace ndmigrate

#endif
