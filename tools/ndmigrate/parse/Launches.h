// nvcc reads "<< <" and ">> >" as the brackets of a kernel launch, and Clang does not.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_LAUNCHES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_LAUNCHES_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace ndmigrate {

/// Moves the space out of each such bracket. Every other token keeps its offset and its line.
std::string withTightLaunches(llvm::StringRef Text);

} // namespace ndmigrate

#endif
