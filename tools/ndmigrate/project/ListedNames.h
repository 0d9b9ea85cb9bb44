// Tells of the entries under 'keep' and 'convert' that name no function.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_LISTEDNAMES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_LISTEDNAMES_H

#include "tools/ndmigrate/project/Project.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// Functions holds the qualified names of those that take an array in pieces.
void reportUnmatchedNames(const Project &Code, const Strings &Functions);

/// Without a parse, only of the entries with a word that none of Texts has, and of such types of
/// the profile, unless the project uses another library.
void reportUnspelledNames(const Project &Code, llvm::ArrayRef<llvm::StringRef> Texts,
                          bool UsesOtherLibrary);

/// The first word of the name or glob that none of Texts has; empty if they have all.
llvm::StringRef unspelledWordOf(llvm::StringRef Glob, llvm::ArrayRef<llvm::StringRef> Texts);

} // namespace ndmigrate

#endif
