// Where a run finds and leaves results: the cache, the facts of other shards, and its own facts.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_RESULTSTORE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_RESULTSTORE_H

#include "tools/ndmigrate/parse/Cache.h"
#include "tools/ndmigrate/parse/FactsFile.h"
#include "tools/ndmigrate/parse/ParseOptions.h"
#include "tools/ndmigrate/project/Project.h"
#include "tools/ndmigrate/system/Encoding.h"

namespace ndmigrate {

class ResultStore {
public:
  ResultStore(const Project &Code, const ParseOptions &Given, ResultsByKey Imported);

  /// The project's folders, which may be elsewhere in another checkout.
  const Strings &folders() const { return Folders; }

  /// The same in every checkout, and another for each build of this program.
  template <typename... Parts> std::string keyOf(const Parts &...Each) const {
    return digestOf(encode(std::tie(Program, Each...), Folders));
  }

  std::optional<std::string> find(const std::string &Key) const;
  bool canKeep() const { return Kept.isOn(); }
  void keep(const std::string &Key, llvm::StringRef Value) { Kept.keep(Key, Value); }

  /// Of the run whose facts were given; 1 without any.
  unsigned countOfShards() const;

  ResultsByKey Exported;

private:
  std::string Program;
  Strings Folders;
  Cache Kept;
  ResultsByKey Imported;
};

} // namespace ndmigrate

#endif
