#include "checkers/analysis/StoredOffsets.h"
#include "checkers/nd4j/Checks.h"
#include "checkers/nd4j/ProfiledCheck.h"

namespace ndmigrate {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

class OffsetInBufferCheck : public ProfiledCheck {
public:
  using ProfiledCheck::ProfiledCheck;

  std::optional<TraversalKind> getCheckTraversalKind() const override {
    return TK_IgnoreUnlessSpelledInSource;
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(
        cxxRecordDecl(isDefinition(), unless(isExpansionInSystemHeader())).bind("class"), this);
    Finder->addMatcher(memberExpr().bind("member"), this);
    Finder->addMatcher(cxxConstructExpr().bind("construction"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const Vocabulary &Words = words(*Result.Context);
    if (const auto *Class = Result.Nodes.getNodeAs<CXXRecordDecl>("class"))
      reportFields(*Class, Words);
    else if (const auto *Member = Result.Nodes.getNodeAs<MemberExpr>("member"))
      reportAccess(*Member->getMemberDecl(), *Member, Member->getBase(), Words);
    else if (const auto *Made = Result.Nodes.getNodeAs<CXXConstructExpr>("construction"))
      reportAccess(*Made->getConstructor(), *Made, nullptr, Words);
  }

private:
  void reportFields(const CXXRecordDecl &Class, const Vocabulary &Words) {
    for (const StoredOffset &Each : findStoredOffsets(Class, Words)) {
      Offsets[&Class].push_back(Each);
      diag(Each.Field->getLocation(),
           "buffer class %0 stores a view offset in %1; an offset belongs "
           "in the array, or it gets dropped or added twice")
          << &Class << Each.Field;
      if (Each.Addition)
        diag(Each.Addition->getExprLoc(), "it is added to the data pointer here",
             DiagnosticIDs::Note);
    }
  }

  void reportAccess(const ValueDecl &Used, const Expr &At, const Expr *Object,
                    const Vocabulary &Words) {
    const auto Class = Offsets.find(Used.getDeclContext());
    // The class's own methods go when the field does.
    if (Class == Offsets.end() || (Object && isa<CXXThisExpr>(Object->IgnoreParenImpCasts())))
      return;
    const auto *Method = dyn_cast<CXXMethodDecl>(&Used);
    for (const StoredOffset &Each : Class->second)
      if (&Used == Each.Field || (Method && exposesOffset(*Method, Each, Words))) {
        diag(At.getExprLoc(),
             "this sets or reads the view offset that buffer class %0 stores; keep "
             "the offset in the array")
            << Each.Field->getParent();
        diag(Each.Field->getLocation(), "it is stored here", DiagnosticIDs::Note);
      }
  }

  llvm::DenseMap<const DeclContext *, std::vector<StoredOffset>> Offsets;
};

} // namespace

void addOffsetInBufferCheck(tidy::ClangTidyCheckFactories &Factories) {
  Factories.registerCheck<OffsetInBufferCheck>("nd4j-offset-in-buffer");
}

} // namespace ndmigrate
