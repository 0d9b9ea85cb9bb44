#include "tools/ndmigrate/parse/Cache.h"

#include "tools/ndmigrate/system/ReplaceFile.h"

#include "tools/ndmigrate/system/Encoding.h"

#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

#include <sys/time.h>

namespace ndmigrate {

using llvm::StringRef;

static std::string checksumOf(StringRef Key, StringRef Value) {
  return digestOf(Key.str() + digestOf(Value));
}

std::string sealed(StringRef Key, StringRef Value) { return checksumOf(Key, Value) + Value.str(); }

std::optional<StringRef> unsealed(StringRef Key, StringRef Entry) {
  const StringRef Value = Entry.substr(digestOf("").size());
  return Entry.starts_with(checksumOf(Key, Value)) ? std::optional(Value) : std::nullopt;
}

/// Not by replaceFile: LLVM lists each of its temporary files for good, and walks that list for the
/// next.
static std::error_code writeAtOnce(const std::string &Path, StringRef Bytes) {
  int Descriptor = -1;
  llvm::SmallString<256> Partial;
  if (const std::error_code Failure =
          llvm::sys::fs::createUniqueFile(Path + "-%%%%%%%%", Descriptor, Partial))
    return Failure;
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << Bytes;
  Out.close();
  const std::error_code Failure = takeFailure(Out);
  return Failure ? Failure : llvm::sys::fs::rename(Partial, Path);
}

Cache::~Cache() {
  if (HasGrown)
    llvm::pruneCache(Folder, {.Interval = std::chrono::seconds(0),
                              .Expiration = std::chrono::days(30),
                              .MaxSizeBytes = MostBytes});
}

/// pruneCache touches only files with this prefix. What a killed run left half written has it too.
std::string Cache::pathOf(StringRef Key) const { return Folder + "/llvmcache-" + Key.str(); }

std::optional<std::string> Cache::find(StringRef Key) const {
  if (Folder.empty())
    return std::nullopt;
  const auto Entry = llvm::MemoryBuffer::getFile(pathOf(Key));
  const std::optional<StringRef> Value =
      Entry ? unsealed(Key, (*Entry)->getBuffer()) : std::nullopt;
  if (!Value)
    return std::nullopt;
  // Most file systems do not record a read.
  utimes(pathOf(Key).c_str(), nullptr);
  return Value->str();
}

void Cache::keep(StringRef Key, StringRef Value) {
  if (Folder.empty() || HasFailed)
    return;
  HasGrown = true;
  llvm::Error Failed = llvm::errorCodeToError(llvm::sys::fs::create_directories(Folder));
  if (!Failed)
    Failed = llvm::errorCodeToError(writeAtOnce(pathOf(Key), sealed(Key, Value)));
  HasFailed = static_cast<bool>(Failed);
  if (HasFailed)
    llvm::errs() << "ndmigrate: warning: cannot write to the cache in " << Folder << ": "
                 << llvm::toString(std::move(Failed)) << "; pass --cache-dir or --no-cache\n";
}

} // namespace ndmigrate
