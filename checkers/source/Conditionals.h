// Which macros must be defined for a piece of a file to be compiled.
#ifndef NDMIGRATE_CHECKERS_SOURCE_CONDITIONALS_H
#define NDMIGRATE_CHECKERS_SOURCE_CONDITIONALS_H

#include "checkers/source/Globs.h"
#include "checkers/source/Place.h"

namespace ndmigrate {

class Conditionals {
public:
  /// Text must be followed by a null byte.
  explicit Conditionals(llvm::StringRef Text);

  /// The innermost first. A condition that is not plainly "defined, and so on" gives none.
  Strings macrosNeededAt(unsigned Offset) const;
  bool needsOneOf(const Strings &Macros, unsigned Offset) const;
  /// For the end of a message about inactive code: how to put it out of scope, if a macro can.
  std::string adviceAt(unsigned Offset) const;

private:
  std::vector<std::pair<Range, std::string>> Guarded;
};

} // namespace ndmigrate

#endif
