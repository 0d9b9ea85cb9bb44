// Results of earlier runs, one file each. A key names all that a result depends on, so an entry is
// never stale, and runs that share a folder need no lock.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_CACHE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_CACHE_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace ndmigrate {

/// Value with a checksum that ties it to Key.
std::string sealed(llvm::StringRef Key, llvm::StringRef Value);
/// None if Entry is damaged.
std::optional<llvm::StringRef> unsealed(llvm::StringRef Key, llvm::StringRef Entry);

class Cache {
public:
  static constexpr uint64_t DefaultLimit = 512U << 20U;

  /// With no folder, it keeps nothing.
  explicit Cache(std::string Folder, uint64_t MostBytes = DefaultLimit)
      : Folder(std::move(Folder)), MostBytes(MostBytes) {}
  Cache(const Cache &) = delete;
  Cache &operator=(const Cache &) = delete;
  /// Drops the entries that were used longest ago, down to the limit.
  ~Cache();

  std::optional<std::string> find(llvm::StringRef Key) const;
  /// A cache that cannot be written costs a warning, and time.
  void keep(llvm::StringRef Key, llvm::StringRef Value);
  bool isOn() const { return !Folder.empty(); }

private:
  std::string pathOf(llvm::StringRef Key) const;

  std::string Folder;
  uint64_t MostBytes;
  bool HasGrown = false, HasFailed = false;
};

} // namespace ndmigrate

#endif
