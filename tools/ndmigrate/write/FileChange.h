// What a migration does to one file.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_FILECHANGE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_FILECHANGE_H

#include <string>

namespace ndmigrate {

struct FileChange {
  /// A real path.
  std::string Path;
  std::string Before, After;
  /// There is no such file before, or after.
  bool IsNew = false, IsRemoved = false;
};

} // namespace ndmigrate

#endif
