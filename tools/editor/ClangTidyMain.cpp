// ndmigrate-clang-tidy: clang-tidy with the checks linked in, for IDEs that cannot pass -load.

#include "clang-tidy/tool/ClangTidyMain.h"

#include <vector>

int main(int Argc, const char **Argv) {
  // Clang would look for its own headers beside this program. The flag goes first so that one in
  // the compile command overrules it.
  std::vector<const char *> Arguments{Argv[0],
                                      "--extra-arg-before=-resource-dir=" NDMIGRATE_RESOURCE_DIR};
  Arguments.insert(Arguments.end(), Argv + 1, Argv + Argc + 1);
  return clang::tidy::clangTidyMain(Argc + 1, Arguments.data());
}
