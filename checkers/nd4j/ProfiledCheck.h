// The base of every check: it finds the profile that applies to the unit.
#ifndef NDMIGRATE_CHECKERS_ND4J_PROFILEDCHECK_H
#define NDMIGRATE_CHECKERS_ND4J_PROFILEDCHECK_H

#include "checkers/analysis/Vocabulary.h"

#include "clang-tidy/ClangTidyCheck.h"

namespace ndmigrate {

class ProfiledCheck : public clang::tidy::ClangTidyCheck {
public:
  ProfiledCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Context);

  bool isLanguageVersionSupported(const clang::LangOptions &Language) const override {
    return Language.CPlusPlus;
  }

protected:
  using MatchFinder = clang::ast_matchers::MatchFinder;

  const Vocabulary &words(clang::ASTContext &Context);

private:
  Profile Config;
  std::optional<Vocabulary> Words;
};

} // namespace ndmigrate

#endif
