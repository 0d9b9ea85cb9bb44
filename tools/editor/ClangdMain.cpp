// ndmigrate-clangd: clangd with the checks linked in, since it cannot load a plugin.

#include <string>
#include <vector>

namespace clang::clangd {
// LLVM installs clangd's libraries but not its headers.
int clangdMain(int Argc, char **Argv); // NOLINT(misc-use-internal-linkage)
} // namespace clang::clangd

int main(int Argc, char **Argv) {
  // clangd would look for Clang's own headers beside this program. The option goes first so that
  // the user's overrules it.
  std::string ResourceDir = "--resource-dir=" NDMIGRATE_RESOURCE_DIR;
  std::vector<char *> Arguments{Argv[0], ResourceDir.data()};
  Arguments.insert(Arguments.end(), Argv + 1, Argv + Argc + 1);
  return clang::clangd::clangdMain(Argc + 1, Arguments.data());
}
