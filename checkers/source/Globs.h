// Matches names against lists of globs.
#ifndef NDMIGRATE_CHECKERS_SOURCE_GLOBS_H
#define NDMIGRATE_CHECKERS_SOURCE_GLOBS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace ndmigrate {

using Strings = std::vector<std::string>;

/// Whether Text matches one of Globs. A glob that is not valid matches nothing.
bool matchesAny(const Strings &Globs, llvm::StringRef Text);

/// The same for a function, whose glob may spell the global namespace.
bool namesFunction(const Strings &Globs, llvm::StringRef QualifiedName);

} // namespace ndmigrate

#endif
