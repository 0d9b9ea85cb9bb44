// Gives each piece of work a process of its own, so that its memory goes back to the system, and
// its crash is no one else's.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_WORKERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_WORKERS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

/// Work runs in a copy of this process, which must have one thread. Take runs here, and gets what
/// Work returned, or why it did not.
void forEachInProcesses(llvm::StringRef Label, size_t Count, unsigned Jobs,
                        llvm::function_ref<std::string(size_t)> Work,
                        llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take);

} // namespace ndmigrate

#endif
