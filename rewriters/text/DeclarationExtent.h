// The parts of a declaration's text, for copying or erasing it whole.
#ifndef NDMIGRATE_REWRITERS_TEXT_DECLARATIONEXTENT_H
#define NDMIGRATE_REWRITERS_TEXT_DECLARATIONEXTENT_H

#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

struct DeclarationExtent {
  /// From its first word, be that a macro that expands to nothing, through its ";" or "}".
  Range Whole;
  /// Past any linkage and template head.
  unsigned SpecifiersAt = 0;
  /// Before its initialisers, its body or its ";".
  unsigned HeadEnd = 0;
  /// What stands between its name and its parameters, as "<float>" does in a specialisation.
  std::string WrittenArguments;
  bool IsInstantiation = false;
};

/// Text is the declaration's file, followed by a null byte.
DeclarationExtent extentOf(const Declaration &Written, llvm::StringRef Text);

} // namespace ndmigrate

#endif
