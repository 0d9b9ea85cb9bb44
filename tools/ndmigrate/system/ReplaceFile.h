// Writes a file whole, or leaves the old one.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_REPLACEFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_REPLACEFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

/// "-" is standard output.
llvm::Error replaceFile(llvm::StringRef Path, llvm::function_ref<void(llvm::raw_ostream &)> Write);

/// Flushes Out, and clears its error, which would otherwise end the program with exit code 1.
std::error_code takeFailure(llvm::raw_fd_ostream &Out);

} // namespace ndmigrate

#endif
