// Finds what needed only the library's headers, and after the edits must be linked with it.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_NEWLINKS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_NEWLINKS_H

#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

struct NewLink {
  /// Empty if the compile command does not tell.
  std::string Target;
  /// From the root, each with a function of the library that it now calls.
  std::map<std::string, std::string> Units;
};

std::vector<NewLink> findNewLinks(const FileTexts &Texts, const Project &Code,
                                  const SourceIndex &Index);

} // namespace ndmigrate

#endif
