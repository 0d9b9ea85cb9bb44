// Tells of the entries under 'keep' and 'convert' that name no function.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_LISTEDNAMES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_LISTEDNAMES_H

#include "checkers/profile/Profile.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// Functions holds the qualified names of those that take an array in pieces.
void reportUnmatchedNames(const Profile &Config, const Strings &Functions);

/// Without a parse, only of the entries with a word that none of Texts has, and of such an array
/// class.
void reportUnspelledNames(const Profile &Config, llvm::ArrayRef<llvm::StringRef> Texts);

} // namespace ndmigrate

#endif
