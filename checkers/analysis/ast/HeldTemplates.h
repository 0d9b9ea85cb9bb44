// Keeps templates whose bodies were parsed from being instantiated.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_HELDTEMPLATES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_HELDTEMPLATES_H

#include "clang/AST/Decl.h"
#include "clang/Lex/Token.h"

namespace ndmigrate {

/// Clang gives the instantiations of a template whose body was skipped no body either. So a
/// template is parsed, and then marked as skipped.
class HeldTemplates {
public:
  /// For each function whose body is about to be parsed.
  void add(clang::FunctionDecl &Function) {
    if (Function.isTemplated())
      Unheld.push_back(&Function);
  }

  /// For each token that reaches the parser.
  void take(const clang::Token &Next) {
    // An explicit instantiation is made at once, and the others at the end.
    if (!Next.isOneOf(clang::tok::kw_template, clang::tok::eof))
      return;
    llvm::erase_if(Unheld, [](clang::FunctionDecl *Template) {
      if (Template->willHaveBody() || !Template->getBody())
        return false;
      Template->setHasSkippedBody();
      return true;
    });
  }

private:
  std::vector<clang::FunctionDecl *> Unheld;
};

} // namespace ndmigrate

#endif
