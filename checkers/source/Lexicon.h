// What the tokens of a tree tell of its names.
#ifndef NDMIGRATE_CHECKERS_SOURCE_LEXICON_H
#define NDMIGRATE_CHECKERS_SOURCE_LEXICON_H

#include "checkers/source/Aliases.h"
#include <optional>

namespace ndmigrate {

struct Lexicon {
  std::vector<Alias> Aliases;
  /// Each namespace with one whose names it takes in, or with "::" and one such name.
  std::vector<Alias> Imports;
  /// The macros that have parameters.
  std::vector<Alias> Macros;
  /// A macro that makes a name from one argument, with a word before or after it.
  struct Pasting {
    std::string Macro, Prefix, Suffix;
  };
  std::vector<Pasting> Pastings;
  /// Each definition of each macro that has parameters, from their "(" on.
  llvm::StringMap<Strings> MacroTexts;
  /// The classes and namespaces that are defined, and the types that templates take.
  llvm::StringSet<> Scopes, TemplateParameters;
  /// Those among the scopes that are namespaces.
  llvm::StringSet<> Namespaces;

  void add(const Lexicon &Other);
  operator llvm::ArrayRef<Alias>() const { return Aliases; }

  /// Whether Name is a class or a namespace, and so is all that it stands for or derives from.
  bool isSettled(llvm::StringRef Name) const;
  bool isClass(llvm::StringRef Name) const;
  llvm::StringSet<> withAliases(llvm::StringSet<> Names) const;
  /// Whether it is a macro that may give several arguments.
  bool mayExpandToList(llvm::StringRef Name) const;

  /// Worked out when they are first needed, so not for several threads.
  mutable std::optional<AliasIndex> Indexed;
  mutable std::optional<llvm::StringSet<>> Lists;
};

Lexicon lexiconOf(llvm::ArrayRef<RawToken> Tokens);

} // namespace ndmigrate

#endif
