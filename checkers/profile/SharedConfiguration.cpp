#include "checkers/profile/SharedConfiguration.h"

#include "checkers/profile/LibraryText.h"

namespace ndmigrate {
namespace {

struct LoadedOnce {
  std::optional<std::string> Path;
  std::string ArrayHeader;
  Configuration Loaded;
};

std::optional<LoadedOnce> &shared() {
  static std::optional<LoadedOnce> Only;
  return Only;
}

} // namespace

void shareConfiguration(std::optional<std::string> Path, const Strings &IncludeFolders,
                        Configuration Loaded) {
  std::string Header = findHeader(Loaded.Library.Array.Header, IncludeFolders);
  if (!Header.empty())
    shared() = {std::move(Path), std::move(Header), std::move(Loaded)};
}

llvm::Expected<Configuration> configurationFor(const std::optional<std::string> &Path,
                                               const Strings &IncludeFolders) {
  const std::optional<LoadedOnce> &Known = shared();
  if (Known && Known->Path == Path &&
      Known->ArrayHeader == findHeader(Known->Loaded.Library.Array.Header, IncludeFolders))
    return Known->Loaded;
  return loadConfiguration(Path, IncludeFolders);
}

} // namespace ndmigrate
