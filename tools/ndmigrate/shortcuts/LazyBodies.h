// Parses few bodies and instantiates no template, until the analysis asks for one. What it cannot
// supply it records, so that a result which is not that of a plain parse is known and discarded.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_LAZYBODIES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_LAZYBODIES_H

#include "tools/ndmigrate/shortcuts/FileWords.h"

#include <functional>
#include <memory>
#include <set>

namespace clang {
class ASTConsumer;
class CompilerInstance;
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

/// The part of a unit that is to be analysed.
struct Focus {
  /// Real paths. Every body in them is parsed, and nothing else is in the traversal scope.
  std::set<std::string> Files;
  /// Elsewhere, only the bodies of the functions with these names are parsed, and of the methods of
  /// the classes that are here asValue.
  WordSet Names;
  /// A plain parse, which only tells of buffer classes.
  bool IsWholeUnit = false;
  /// If there is one, no other function's body is parsed or missed, wherever it is.
  std::function<bool(const clang::FunctionDecl &)> Matters;
};

struct Shortfall {
  bool NeedsWholeUnit = false;
  /// The real paths of the files with a template whose findings depend on its instantiations.
  std::set<std::string> OpenTemplates;
  /// The classes that were found to store an offset, whose users are yet to be looked for.
  std::set<std::string> Buffers;
};

/// To be put ahead of the consumer that analyses. Its arguments must outlive it.
std::unique_ptr<clang::ASTConsumer> parseLazily(clang::CompilerInstance &Compiler,
                                                const Focus &Wanted, Shortfall &Lacking);

} // namespace ndmigrate

#endif
