// Finds by tokens where a file may use a stored offset, or a function that changes with it.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETMENTIONS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETMENTIONS_H

#include "checkers/analysis/facts/Mentions.h"
#include "checkers/source/WordSearch.h"
#include "rewriters/offsets/OffsetRoles.h"

#include <deque>

namespace ndmigrate {

/// What tokens can tell of a function that goes by that name.
Function asMentioned(const Callable &Declared, llvm::StringRef Name);

class OffsetMentions {
public:
  /// A file that has an object of the class has one of Signs.
  OffsetMentions(const OffsetRoles &Roles, const Lexicon &Aliases, const llvm::StringSet<> &Signs);

  /// The names, by their offsets in Text.
  std::map<unsigned, std::string> findIn(llvm::StringRef Text) const;

private:
  const OffsetRoles &Roles;
  WordSearch ClassNames, Signs;
  std::deque<Function> Functions;
  std::vector<MentionTarget> Targets;
};

} // namespace ndmigrate

#endif
