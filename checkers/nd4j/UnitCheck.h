// The base of every check. The checks of one unit share its profile and its analysis, so that
// running all of them costs little more than running one.
#ifndef NDMIGRATE_CHECKERS_ND4J_UNITCHECK_H
#define NDMIGRATE_CHECKERS_ND4J_UNITCHECK_H

#include "checkers/analysis/flow/UnitOutline.h"
#include "checkers/nd4j/Fault.h"

#include "clang-tidy/ClangTidyCheck.h"

namespace ndmigrate {

/// Of one unit, for one library.
class UnitAnalysis {
public:
  /// Config must outlive it.
  UnitAnalysis(clang::ASTContext &Context, const Profile &Config, ProjectSettings Settings)
      : Lib(Context, Config, std::move(Settings)), Functions(Lib), Outline(outlineOf(Functions)) {}

  std::vector<const FunctionEvents *> callersInFileOf(const clang::FunctionDecl &Callee);
  /// Whether the function asks that of the array, or a helper that it hands the array to.
  bool asks(const FunctionEvents &Function, const std::string &ArrayId, bool Readings::*What,
            unsigned Depth = 0);
  bool helperAsks(const FunctionEvents &Function, const std::string &ArrayId, bool Readings::*What,
                  unsigned Depth = 0);
  /// The methods of the field's class whose bodies the unit has.
  llvm::ArrayRef<const FunctionEvents *> methodsBeside(const clang::Decl &Field);

  const Library Lib;
  FunctionCache Functions;
  const UnitOutline Outline;

private:
  std::map<const clang::DeclContext *, std::vector<const FunctionEvents *>> MethodsByClass;
  std::map<clang::FileID,
           std::map<const clang::FunctionDecl *, std::set<const clang::FunctionDecl *>>>
      CallersByFile;
};

class UnitCheck : public clang::tidy::ClangTidyCheck {
public:
  UnitCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Context);

  void registerPPCallbacks(const clang::SourceManager &Sources, clang::Preprocessor *Source,
                           clang::Preprocessor *ModuleExpander) final;
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) final;
  void check(const clang::ast_matchers::MatchFinder::MatchResult &Result) final;

protected:
  virtual void checkUnit(UnitAnalysis &Unit) = 0;

  /// Those that pull one of the check's triggers, or all if the run is exhaustive.
  std::vector<OutlinedFunction> definitions() const;
  /// What each of them does with the parts of arrays.
  std::vector<const FunctionEvents *> flows() const;

  /// With WithRepair, the fault's repair is the warning's fix-it.
  void report(const Fault &Found, bool WithRepair = false);
  std::vector<clang::FixItHint> fixItsOf(clang::SourceLocation InFile,
                                         llvm::ArrayRef<std::pair<Range, std::string>> Edits) const;

private:
  const Triggers Needs;
  const bool FindsBugs, IsExhaustive;
  const std::string Name;
  Strings IncludeFolders;
  UnitAnalysis *Shared = nullptr;
};

} // namespace ndmigrate

#endif
