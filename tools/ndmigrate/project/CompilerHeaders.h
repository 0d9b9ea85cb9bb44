// Asks a cross compiler where its headers are, since Clang cannot guess that for every toolchain.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILERHEADERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILERHEADERS_H

#include "tools/ndmigrate/project/CompileUnit.h"

#include <map>

namespace ndmigrate {

/// The real path of the compiler that Source names; empty if there is none.
std::string compilerOf(const CompileUnit &Source);

class CompilerHeaders {
public:
  /// A database may come from anyone, so only the compilers that the user names are run.
  explicit CompilerHeaders(Strings AllowedGlobs) : Allowed(std::move(AllowedGlobs)) {}

  /// Adds the compiler's target and its folders of headers to a command for Clang.
  llvm::Error addTo(CompileUnit &Source);

private:
  Strings Allowed;
  std::map<Strings, Strings> Answers;
};

} // namespace ndmigrate

#endif
