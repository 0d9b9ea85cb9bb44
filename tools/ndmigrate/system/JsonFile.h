// Reads and writes the JSON files that carry a format version.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_JSONFILE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_JSONFILE_H

#include "llvm/Support/JSON.h"

namespace ndmigrate {

/// Within the limit of nesting. The error continues a sentence about the file.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

/// Whole or not at all.
llvm::Error writeJsonFile(llvm::StringRef Path, const llvm::json::Value &Content);

/// Kind names the format in an error.
llvm::Error readJsonFile(llvm::StringRef Path, llvm::StringRef Kind, int Version,
                         llvm::function_ref<bool(llvm::json::ObjectMapper &)> Read);

} // namespace ndmigrate

#endif
