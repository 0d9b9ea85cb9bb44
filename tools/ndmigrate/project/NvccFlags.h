// Reads what nvcc is told, and tells Clang's CUDA mode the same.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NVCCFLAGS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NVCCFLAGS_H

#include "tools/ndmigrate/project/CompileUnit.h"

namespace ndmigrate {

/// Source itself, unless nvcc compiles it: then with the command that clang++ would be given.
llvm::Expected<CompileUnit> withoutNvcc(CompileUnit Source);

/// What makes Clang read the host side of a CUDA unit. Without a toolkit, a stand-in for its
/// keywords is used, and a warning says so once.
Strings cudaFlags(const Strings &Command);

} // namespace ndmigrate

#endif
