// What a macro's call stands for, from tokens alone.
#ifndef NDMIGRATE_CHECKERS_SOURCE_MACROEXPANSION_H
#define NDMIGRATE_CHECKERS_SOURCE_MACROEXPANSION_H

#include "checkers/source/Tokens.h"

#include <optional>

namespace ndmigrate {

/// On one line, with a space wherever the tokens were apart.
std::string spellingOf(llvm::ArrayRef<RawToken> Tokens);

struct MacroExpansion {
  /// The macros within it are left as they are.
  std::string Text;
  std::vector<bool> UsesArgument;
};

/// Definition runs from the "(" of the macro's parameters. None if the arguments do not fit them.
std::optional<MacroExpansion> expandMacro(const std::string &Definition,
                                          llvm::ArrayRef<llvm::ArrayRef<RawToken>> Arguments);

} // namespace ndmigrate

#endif
