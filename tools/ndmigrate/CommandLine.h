// Reads the command line.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_COMMANDLINE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_COMMANDLINE_H

#include "tools/ndmigrate/Commands.h"

namespace ndmigrate {

/// What the user asked for: a command to run or, if Run is null, a text to print.
struct Request {
  llvm::Expected<int> (*Run)(const Options &) = nullptr;
  Options Given;
  std::string Text;
};

/// Arguments does not hold the program's name.
llvm::Expected<Request> parseCommandLine(Strings Arguments);

} // namespace ndmigrate

#endif
