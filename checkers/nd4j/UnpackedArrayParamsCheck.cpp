#include "checkers/analysis/UnpackedFunctions.h"
#include "checkers/nd4j/Checks.h"
#include "checkers/nd4j/ProfiledCheck.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

std::string listOf(const Group &Parts, const FunctionDecl &Function) {
  Strings Names;
  for (const int Index : Parts.parts()) {
    const StringRef Name = Function.getParamDecl(Index)->getName();
    Names.push_back(Name.empty() ? "parameter " + std::to_string(Index + 1)
                                 : "'" + Name.str() + "'");
  }
  const std::string Last = Names.back();
  Names.pop_back();
  return llvm::join(Names, ", ") + " and " + Last;
}

class UnpackedArrayParamsCheck : public ProfiledCheck {
public:
  using ProfiledCheck::ProfiledCheck;

  std::optional<TraversalKind> getCheckTraversalKind() const override {
    return TK_IgnoreUnlessSpelledInSource;
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(functionDecl().bind("function"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Function = *Result.Nodes.getNodeAs<FunctionDecl>("function");
    if (Result.SourceManager->isInSystemHeader(Function.getLocation()))
      return;
    const Vocabulary &Words = words(*Result.Context);
    const std::vector<Group> Arrays = unpackedArraysOf(Function, Words);
    if (Arrays.empty())
      return;
    diag(Function.getLocation(),
         "%0 takes %plural{1:an array|:%1 arrays}1 in pieces, which a caller can "
         "mix up; pass %plural{1:one %2|:one %2 for each}1")
        << &Function << static_cast<unsigned>(Arrays.size()) << Words.profile().Array.Handle;
    for (const Group &Parts : Arrays)
      diag(Function.getParamDecl(Parts.Data)->getBeginLoc(), "%0 describe one array",
           DiagnosticIDs::Note)
          << listOf(Parts, Function);
  }
};

} // namespace

void addUnpackedArrayParamsCheck(tidy::ClangTidyCheckFactories &Factories) {
  Factories.registerCheck<UnpackedArrayParamsCheck>("nd4j-unpacked-array-params");
}

} // namespace ndmigrate
