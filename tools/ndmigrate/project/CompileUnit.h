// One source file in one configuration.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILEUNIT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_COMPILEUNIT_H

#include "checkers/source/Globs.h"
#include "checkers/source/PathSet.h"

#include "llvm/Support/Error.h"

namespace ndmigrate {

struct CompileUnit {
  /// A real path: absolute, with no symbolic link in it.
  std::string File;
  std::string Directory;
  /// Ready for Clang's driver.
  Strings CommandLine;
  /// Written for nvcc, which accepts much that Clang does not.
  bool IsCuda = false;
  /// For a file that no build compiles: the one whose flags it borrows.
  std::string Neighbour;
  /// Nobody asked for that file, so it need not parse.
  bool IsTentative = false;
  /// It is read with headers that it was not written for.
  bool HasOtherHeaders = false;

  bool mayHaveErrors() const { return IsCuda || HasOtherHeaders; }

  auto operator<=>(const CompileUnit &) const = default;
};

} // namespace ndmigrate

#endif
