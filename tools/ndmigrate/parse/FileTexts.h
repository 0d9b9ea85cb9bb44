// Texts that stand in for files on disk.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_FILETEXTS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_FILETEXTS_H

#include <map>
#include <string>

namespace ndmigrate {

/// The bytes of files, by real path.
using FileTexts = std::map<std::string, std::string>;

} // namespace ndmigrate

#endif
