// What the command line says of how units are parsed, and where results are kept.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_PARSEOPTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_PARSEOPTIONS_H

#include "checkers/source/Globs.h"

#include <optional>

namespace ndmigrate {

struct ShardOfWork {
  /// Number counts from 1.
  unsigned Number, Count;
};

struct ParseOptions {
  unsigned Jobs = 1;
  bool IsExhaustive = false, HasNoCache = false;
  std::string CacheDir;
  std::optional<ShardOfWork> Shard;
  Strings FactsFiles;
};

} // namespace ndmigrate

#endif
