// The names that may stand for other names, from tokens alone.
#ifndef NDMIGRATE_CHECKERS_SOURCE_ALIASES_H
#define NDMIGRATE_CHECKERS_SOURCE_ALIASES_H

#include "checkers/source/Globs.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/StringSet.h"

namespace ndmigrate {

/// A typedef, a using, a base clause or an object-like macro: Name may stand for Words.
struct Alias {
  std::string Name;
  Strings Words;
  bool IsPointer = false, IsList = false;
  /// Only words, "::" and "*": no base clause, no template, no expression.
  bool IsPlainType = false;
};
std::vector<Alias> aliasesIn(llvm::ArrayRef<RawToken> Tokens);

/// Names, and every name that may stand for one of them.
llvm::StringSet<> withAliases(llvm::StringSet<> Names, llvm::ArrayRef<Alias> Aliases);

/// For asking withAliases many times.
class AliasIndex {
public:
  explicit AliasIndex(llvm::ArrayRef<Alias> Aliases);
  llvm::StringSet<> close(llvm::StringSet<> Names) const;

private:
  llvm::StringMap<std::vector<std::string>> ByWord;
};

} // namespace ndmigrate

#endif
