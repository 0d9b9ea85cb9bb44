// The disk as one run sees it. Each file is read once, so the text that is hashed for the cache is
// the text that is parsed, whatever an editor does meanwhile.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SNAPSHOT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_SNAPSHOT_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <map>
#include <mutex>

namespace ndmigrate {

/// What was looked for, and a summary of what was there. A path that ends in "/" was listed.
using Lookups = std::map<std::string, std::string>;

/// May be used from several threads at once.
class Snapshot {
public:
  struct Entry {
    llvm::ErrorOr<llvm::vfs::Status> Status = std::errc::no_such_file_or_directory;
    std::string RealPath;
    /// Only a regular file has one. Unless it is a preamble, a null byte follows it.
    std::shared_ptr<const llvm::MemoryBuffer> Text;
    /// Why it has none.
    std::error_code Unreadable = std::make_error_code(std::errc::no_such_file_or_directory);
  };

  /// Path is absolute.
  const Entry &at(llvm::StringRef Path);
  /// Also of a file that is not there.
  std::string realPathOf(llvm::StringRef Path);
  /// Empty if it is no regular file.
  llvm::StringRef textOf(llvm::StringRef Path);

  /// For one thread, with a working folder of its own.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> view();

  Lookups lookups();
  /// Whether each would have the same outcome now. The texts of files do not count.
  bool agreesWith(const Lookups &Earlier);

private:
  class View;

  std::string outcomeOf(const std::string &Path);

  std::recursive_mutex Mutex;
  llvm::StringMap<Entry> Entries;
  Lookups Listings;
};

} // namespace ndmigrate

#endif
