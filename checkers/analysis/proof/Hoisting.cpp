#include "checkers/analysis/proof/Hoisting.h"

#include "checkers/analysis/proof/Changes.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// The start of the pragmas that end Before, if a whole statement or a brace stands ahead of them.
std::optional<unsigned> aheadOfPragmas(ArrayRef<RawToken> Before, unsigned Start) {
  for (; !Before.empty() && Before.back().InDirective; Before = Before.drop_back())
    if (Before.back().StartsDirective) {
      if (!Before.end()->is("pragma"))
        return std::nullopt;
      Start = Before.back().Offset;
    }
  return !Before.empty() && Before.back().isOneOf({";", "{", "}"}) ? std::optional(Start)
                                                                   : std::nullopt;
}

} // namespace

std::optional<unsigned> placeAheadOfLoop(const Expr &Use, const BodyTree &Body,
                                         const UnseenCode &Unseen, const Library &Lib,
                                         const Locator &Places) {
  const Stmt *Statement = Body.repeaterOf(&Use);
  if (isa<LambdaExpr>(Statement) || llvm::any_of(Body.nodes(), llvm::IsaPred<LabelStmt>))
    return std::nullopt;
  for (const Stmt *Outer = Statement; Outer; Outer = Body.parentOf(Outer))
    if (isa<SwitchStmt>(Outer))
      Statement = Outer;
  while (Statement && !isa_and_nonnull<CompoundStmt>(Body.parentOf(Statement)))
    Statement = Body.parentOf(Statement);
  const auto Whole = Statement ? Places.expandedRangeOf(Statement->getSourceRange()) : std::nullopt;
  if (!Whole || Body.parentOf(Statement)->getBeginLoc().isMacroID())
    return std::nullopt;
  ChangeFinder Finder(Body, Lib, ChangeFinder::Locals::Ignore);
  unsigned End = Whole->End;
  for (const Stmt *Node : Body.nodes().drop_front(Body.rankOf(Statement))) {
    if (!Body.isWithin(Node, Statement))
      break;
    Finder.add(*Node);
    End = std::max(End, Places.offsetOf(Node->getEndLoc()));
  }
  if (Unseen.hasBranchIn({Whole->Begin, End}) || mayChangeArrays(Finder.withCallees()))
    return std::nullopt;
  const unsigned Block = Places.offsetOf(Body.parentOf(Statement)->getBeginLoc());
  return aheadOfPragmas(lexRange(Places.text(), {Block, Whole->Begin}), Whole->Begin);
}

} // namespace ndmigrate
