// Spreads work over threads, and shows its progress on a terminal.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PARALLEL_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

/// Calls Work with each index below Count, on up to Jobs threads whose stacks suffice for Clang.
void forEachInParallel(llvm::StringRef Label, size_t Count, unsigned Jobs,
                       llvm::function_ref<void(size_t)> Work);

} // namespace ndmigrate

#endif
