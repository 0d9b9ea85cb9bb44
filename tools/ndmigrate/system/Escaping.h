// Keeps paths and source text, which may hold any byte, from being read as syntax.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_ESCAPING_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_ESCAPING_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

/// One line of valid UTF-8: control characters become "\x1B", and stray bytes U+FFFD.
std::string printable(llvm::StringRef Bytes);

/// Writes "%", and each byte that IsSpecial, as "%2C".
std::string percentEncoded(llvm::StringRef Bytes, llvm::function_ref<bool(char)> IsSpecial);

std::string percentDecoded(llvm::StringRef Text);

/// What makes a POSIX shell see exactly this word.
std::string quotedForShell(llvm::StringRef Word);

/// Stray bytes become U+FFFD.
std::string validUtf8(llvm::StringRef Bytes);

/// Those of validUtf8(Bytes).
unsigned countCodePoints(llvm::StringRef Bytes);

} // namespace ndmigrate

#endif
