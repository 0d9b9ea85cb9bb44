// The base of every check. The checks of one unit share its profile and its analysis, so that
// running all of them costs little more than running one.
#ifndef NDMIGRATE_CHECKERS_ND4J_UNITCHECK_H
#define NDMIGRATE_CHECKERS_ND4J_UNITCHECK_H

#include "checkers/analysis/flow/Faults.h"
#include "checkers/analysis/flow/UnitOutline.h"

#include "clang-tidy/ClangTidyCheck.h"

namespace ndmigrate {

class UnitAnalysis {
public:
  UnitAnalysis(clang::ASTContext &Context, Profile Loaded)
      : Config(std::move(Loaded)), Lib(Context, Config), Functions(Lib),
        Outline(outlineOf(Functions)) {}

  /// What Find says of each function that reads an array's parts.
  Faults faultsBy(Faults (*Find)(const FunctionEvents &, FunctionCache &));

  const Profile Config;
  const Library Lib;
  FunctionCache Functions;
  const UnitOutline Outline;

private:
  std::vector<FunctionEvents> Events;
};

class UnitCheck : public clang::tidy::ClangTidyCheck {
public:
  using ClangTidyCheck::ClangTidyCheck;

  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) final;
  void check(const clang::ast_matchers::MatchFinder::MatchResult &Result) final;

protected:
  virtual void checkUnit(UnitAnalysis &Unit) = 0;

  /// In each text, %0 is the fault's array and %1 its other name. An empty note is left out.
  struct Wording {
    llvm::StringRef Message, Origin, Consequence;
  };
  /// With WithRepair, the fault's repair is the warning's fix-it.
  void report(const Fault &Found, const Wording &Said, bool WithRepair = false);
  std::vector<clang::FixItHint> fixItsOf(clang::SourceLocation InFile,
                                         llvm::ArrayRef<std::pair<Range, std::string>> Edits) const;

private:
  std::shared_ptr<UnitAnalysis> Shared;
};

} // namespace ndmigrate

#endif
