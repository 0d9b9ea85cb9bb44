// The folder in a project's root that holds the journal, the last plan and earlier reports.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_STATEFOLDER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_STATEFOLDER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

inline constexpr llvm::StringLiteral StateFolderName = ".ndmigrate";

std::string stateFolderOf(llvm::StringRef Root);

/// Git is told to ignore it.
llvm::Error makeStateFolder(llvm::StringRef Root);

/// The highest N among the files in it that are named Prefix and N, with any extension; or 0.
unsigned lastNumberOf(llvm::StringRef Prefix, llvm::StringRef Root);

} // namespace ndmigrate

#endif
