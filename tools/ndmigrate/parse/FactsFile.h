// What a shard prints: a heading, then one line for each result. Such files merge by concatenation.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_FACTSFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_FACTSFILE_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

/// As in the cache.
using ResultsByKey = std::map<std::string, std::string>;

void printFacts(const ResultsByKey &Results, llvm::raw_ostream &Out);

llvm::Expected<ResultsByKey> readFacts(const Strings &Paths);

} // namespace ndmigrate

#endif
