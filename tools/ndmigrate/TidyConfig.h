// What the .clang-tidy files above a source file say about our checks.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_TIDYCONFIG_H
#define NDMIGRATE_TOOLS_NDMIGRATE_TIDYCONFIG_H

#include "checkers/profile/Profile.h"

#include "clang-tidy/ClangTidyOptions.h"

namespace ndmigrate {

/// A file that does not parse is an error only if it mentions nd4j; it may be meant for another
/// release of clang-tidy.
llvm::Expected<clang::tidy::ClangTidyOptions> readTidyConfig(llvm::StringRef SourceFile);

/// Those of Checks that Config leaves on. Unless it enables an nd4j check by name, its general
/// globs such as "-*" were written for other checks, and do not count.
Strings enabledBy(const clang::tidy::ClangTidyOptions &Config, Strings Checks);

} // namespace ndmigrate

#endif
