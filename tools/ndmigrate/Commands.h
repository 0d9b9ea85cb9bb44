// The commands. Each returns its exit code, or the reason why the job could not be done.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_COMMANDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_COMMANDS_H

#include "tools/ndmigrate/project/Options.h"

namespace ndmigrate {

llvm::Expected<int> runCheck(const Options &Given);
llvm::Expected<int> runDoctor(const Options &Given);
llvm::Expected<int> runDropShims(const Options &Given);
llvm::Expected<int> runExplain(const Options &Given);
llvm::Expected<int> runInit(const Options &Given);
llvm::Expected<int> runMigrate(const Options &Given);
llvm::Expected<int> runPlan(const Options &Given);
llvm::Expected<int> runUndo(const Options &Given);

} // namespace ndmigrate

#endif
