// The macros that nvcc defines for host code, as flags. nvcc is never run to ask for them.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NVCCMACROS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_NVCCMACROS_H

#include "checkers/source/Globs.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

inline constexpr llvm::StringLiteral NvccMacro = "-D__NVCC__";

/// Those that follow from nvcc's options.
Strings macrosOfOptions(llvm::ArrayRef<std::string> Options, bool IsCuda);

/// Those that give the release of the toolkit whose "include" is in that folder. Where that tells
/// none, it is the one that Clang is known to read.
Strings macrosOfRelease(const std::string &Toolkit);

} // namespace ndmigrate

#endif
