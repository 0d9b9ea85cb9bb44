// Reads a file that a person may have saved with any editor.
#ifndef NDMIGRATE_CHECKERS_SOURCE_TEXTFILE_H
#define NDMIGRATE_CHECKERS_SOURCE_TEXTFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

/// In MiB, and far above real use.
inline constexpr uint64_t SettingsLimit = 4, BaselineLimit = 256, SourceLimit = 256,
                          UnreadSourceLimit = 8, DatabaseLimit = 2048;

/// Of brackets in JSON and YAML, whose parsers recurse.
inline constexpr unsigned NestingLimit = 100;

/// Fails if the file is larger, without reading it. The error does not name the file.
llvm::Error requireAtMost(uint64_t Mebibytes, llvm::StringRef Path);

/// As UTF-8, without a byte order mark. The error does not name the file.
llvm::Expected<std::string> readTextFile(llvm::StringRef Path, uint64_t MostMebibytes);

/// Fails if brackets outside double quotes go deeper than NestingLimit.
llvm::Error requireShallow(llvm::StringRef Text);

/// A file of settings, fit for the YAML parser. The error names the file.
llvm::Expected<std::string> readYamlFile(llvm::StringRef Path);

} // namespace ndmigrate

#endif
