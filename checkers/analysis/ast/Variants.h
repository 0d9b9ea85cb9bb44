// What a unit's macros and type aliases may mean in a configuration that is not the parsed one.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_VARIANTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_VARIANTS_H

#include "checkers/source/Tokens.h"

#include "clang/AST/TypeLoc.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <set>

namespace ndmigrate {

/// What a word may expand to, beyond what the parser saw.
struct OtherExpansion {
  std::set<std::string> Names;
  bool MayHaveEffects = false;
};

class Variants {
public:
  explicit Variants(const clang::ASTContext &Context);

  /// A word that was not parsed may have any of its definitions, even if there is only one.
  OtherExpansion expansionOf(llvm::StringRef Word, bool WasParsed) const;
  /// Whether a macro spells the type, or an alias that stands in an #if with an #else.
  bool mayDiffer(clang::TypeLoc Written) const;
  bool mayDiffer(clang::QualType Type) const;

private:
  struct Definition {
    std::vector<llvm::StringRef> Parameters;
    std::vector<RawToken> Body;
  };

  void readDirectives(llvm::StringRef Text);
  void define(llvm::ArrayRef<RawToken> Line);
  void expand(llvm::StringRef Word, bool IsUnseen, std::set<std::pair<llvm::StringRef, bool>> &Done,
              OtherExpansion &Into) const;
  bool mayHaveEffects(llvm::ArrayRef<RawToken> Body) const;

  const clang::SourceManager &Sources;
  llvm::StringMap<std::vector<Definition>> Macros;
  /// From each #if that has an #else to its #endif, by the file's text.
  llvm::DenseMap<const char *, std::vector<Range>> Choices;
};

} // namespace ndmigrate

#endif
