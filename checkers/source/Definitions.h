// What a file defines, and in what words, from its tokens alone.
#ifndef NDMIGRATE_CHECKERS_SOURCE_DEFINITIONS_H
#define NDMIGRATE_CHECKERS_SOURCE_DEFINITIONS_H

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <map>
#include <optional>

namespace ndmigrate {

/// A macro, or a statement outside any function.
struct Definition {
  enum Kind : std::uint8_t {
    Macro,       ///< Or an #undef.
    Type,        ///< An alias, or the head of a class.
    Function,    ///< With a body.
    Declaration, ///< Of a function or a variable.
  };
  Kind What;
  /// Each name that it may define. A macro's call can look like a function's head.
  std::vector<llvm::StringRef> Names;
  /// The class that it is a member of.
  llvm::StringRef Owner;
  /// A macro's head is its parameter list. Both last only for the visit.
  llvm::ArrayRef<RawToken> Head, Body;
  bool IsGeneric = false, IsOperator = false;
};

struct FileLayout {
  /// The offset of the first token outside any directive.
  unsigned CodeStart = 0;
  /// Otherwise the definitions cannot be trusted.
  bool BracketsMatch = true;
  /// The offsets of the includes within brackets, each with whether those are only the braces of
  /// namespaces and linkages. Anywhere else, the file is not read as its own tokens suggest.
  std::map<unsigned, bool> NestedIncludes;
};

FileLayout forEachDefinition(llvm::ArrayRef<RawToken> All,
                             llvm::function_ref<void(const Definition &)> Visit);

/// The head of a class's definition.
struct ClassHead {
  /// Empty if it has none.
  llvm::StringRef Name;
  /// The indices of the ":" before its bases, or else of the "{"; and of the "{".
  size_t BasesAt = 0, BodyAt = 0;
};

/// None unless a definition starts at At, with "class", "struct" or "union".
std::optional<ClassHead> classHeadAt(llvm::ArrayRef<RawToken> Code, size_t At);

} // namespace ndmigrate

#endif
