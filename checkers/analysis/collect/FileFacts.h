// The facts about a function that only its own source file can see, from an AST that exists.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_FILEFACTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_FILEFACTS_H

#include "checkers/analysis/facts/Facts.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

class Library;

struct FileFacts {
  Facts Known;
  std::string Path;
  llvm::StringRef Text;
  const Profile *Config;
};

/// None unless it is a plain function with no overloads, and every token that may mean it is one
/// of its declarations or calls.
std::optional<FileFacts> factsWithinFile(const clang::FunctionDecl &Definition, const Library &Lib);

} // namespace ndmigrate

#endif
