// Watches the tokens that reach the parser, for what the AST does not keep.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_TOKENWATCH_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_TOKENWATCH_H

#include "checkers/analysis/facts/Facts.h"

#include "clang/Lex/Token.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace ndmigrate {

/// Clang keeps no record of how an explicit instantiation was written.
struct ExplicitInstantiation {
  clang::Token Name;
  std::vector<std::vector<clang::Token>> Params;

  /// None if a macro's body spells the parameters.
  std::optional<Declaration> describe(const clang::ASTContext &Context) const;
};

class TokenWatch {
public:
  explicit TokenWatch(const std::set<std::string, std::less<>> &Names) : Names(Names) {}

  void take(const clang::Token &Next);

  /// Every place where one of the names reached the parser.
  std::vector<clang::SourceLocation> Seen;
  std::vector<ExplicitInstantiation> Instantiations;

private:
  bool isWatched(const clang::Token &Word) const;
  void readInstantiation();

  const std::set<std::string, std::less<>> &Names;
  clang::tok::TokenKind Previous = clang::tok::semi;
  /// From the "template" that may open an explicit instantiation.
  std::vector<clang::Token> Pending;
};

} // namespace ndmigrate

#endif
