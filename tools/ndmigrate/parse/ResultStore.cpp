#include "tools/ndmigrate/parse/ResultStore.h"

#include "clang/Basic/Version.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

std::string cacheFolderOf(const ParseOptions &Given) {
  if (Given.HasNoCache || Given.IsExhaustive)
    return "";
  llvm::SmallString<128> Users;
  if (Given.CacheDir.empty() && llvm::sys::path::cache_directory(Users))
    return (Users + "/ndmigrate").str();
  return Given.CacheDir;
}

/// Two builds of one release may differ, and so may the layout of what they encode.
std::string identityOfProgram() {
  const auto Program =
      llvm::MemoryBuffer::getFile(llvm::sys::fs::getMainExecutable("ndmigrate", nullptr));
  return NDMIGRATE_VERSION + clang::getClangFullVersion() +
         (Program ? digestOf((*Program)->getBuffer()) : "");
}

std::string keyOfShardCount(const ResultStore &Store) { return Store.keyOf(std::string("shards")); }

} // namespace

ResultStore::ResultStore(const Project &Code, const ParseOptions &Given, ResultsByKey Imported)
    : Program(identityOfProgram()), Kept(cacheFolderOf(Given)), Imported(std::move(Imported)) {
  if (Code.Root != "/")
    Folders.push_back(Code.Root);
  llvm::copy_if(Code.BuildFolders, std::back_inserter(Folders),
                [&](llvm::StringRef Build) { return !isWithin(Build, Code.Root); });
  if (Given.Shard)
    Exported[keyOfShardCount(*this)] = encode(Given.Shard->Count);
}

unsigned ResultStore::countOfShards() const {
  const auto Found = Imported.find(keyOfShardCount(*this));
  return Found == Imported.end() ? 1 : decode<unsigned>(Found->second);
}

std::optional<std::string> ResultStore::find(const std::string &Key) const {
  const auto Found = Imported.find(Key);
  return Found == Imported.end() ? Kept.find(Key) : Found->second;
}

} // namespace ndmigrate
