// A number with its noun, for summaries.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_COUNTED_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_COUNTED_H

#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

inline std::string counted(size_t Count, llvm::StringRef Noun) {
  return std::to_string(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

} // namespace ndmigrate

#endif
