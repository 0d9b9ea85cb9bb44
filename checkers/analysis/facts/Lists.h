// Finds the parameters that together describe a list of arrays.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_LISTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_LISTS_H

#include "checkers/analysis/facts/Signature.h"
#include "checkers/profile/NameHints.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// Among the parameters that are not Taken. Each count is only proposed, by its name.
std::vector<Group> findLists(const Signature &Function, llvm::ArrayRef<NameHints> Hints,
                             std::set<int> Taken);

} // namespace ndmigrate

#endif
