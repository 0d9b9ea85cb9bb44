// Runs another program, and gives what it printed.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRAM_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRAM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

struct Printed {
  bool Succeeded = false;
  /// Errors also says why a program could not be started.
  std::string Output, Errors;
};

/// The first argument is a path, or a name on the PATH. However this process ends, it leaves
/// neither the program nor a file behind.
llvm::Expected<Printed> runProgram(llvm::ArrayRef<llvm::StringRef> Arguments,
                                   llvm::StringRef Input = "");

} // namespace ndmigrate

#endif
