#include "checkers/analysis/Calls.h"

#include "checkers/analysis/Origins.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

std::optional<unsigned> startOfLocal(const Expr &Node, const BodyTree &Tree,
                                     const Locator &Places) {
  const auto *Statement = dyn_cast_or_null<DeclStmt>(Tree.parentOf(Tree.outermostOf(&Node)));
  const auto *Local = Statement && Statement->isSingleDecl()
                          ? dyn_cast<VarDecl>(Statement->getSingleDecl())
                          : nullptr;
  if (!isa<CXXConstructExpr>(Node) || !Local || !Local->hasLocalStorage() ||
      Statement->getBeginLoc().isMacroID() ||
      !isa_and_nonnull<CompoundStmt>(Tree.parentOf(Statement)))
    return std::nullopt;
  return Places.offsetOf(Statement->getBeginLoc());
}

bool isWrittenAsOneList(ArrayRef<const Expr *> Arguments, const Call &Described,
                        const Locator &Places) {
  Arguments = Arguments.take_until([](const Expr *Value) { return isa<CXXDefaultArgExpr>(Value); });
  unsigned End = 0;
  for (const auto [Value, Written] : llvm::zip(Arguments, Described.Arguments)) {
    if (!Written.Text || Written.Text->Begin < End || isa<PackExpansionExpr>(Value))
      return false;
    End = Written.Text->End;
  }
  return Arguments.empty() ||
         Places.rangeOf({Arguments.front()->getBeginLoc(), Arguments.back()->getEndLoc()});
}

} // namespace

std::optional<Call> describeCall(const Expr &Node, const BodyTree &Tree, const Vocabulary &Words,
                                 const Locator &Places) {
  const Invocation Invoked = *Invocation::of(&Node);
  Call Result;
  for (const Expr *Value : Invoked.Arguments)
    Result.Arguments.push_back(describeArgument(*Value, Node, Tree, Words, Places));
  if (!isWrittenAsOneList(Invoked.Arguments, Result, Places))
    return std::nullopt;
  Result.LocalAt = startOfLocal(Node, Tree, Places);
  Result.IsUnresolved = Node.isTypeDependent();
  Result.IsRepeated = Tree.repeaterOf(&Node) != nullptr;
  return Result;
}

} // namespace ndmigrate
