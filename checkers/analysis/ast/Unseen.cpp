#include "checkers/analysis/ast/Unseen.h"

#include "checkers/analysis/ast/Variants.h"
#include "checkers/source/Conditionals.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

std::set<unsigned> offsetsOfSeenNames(const BodyTree &Tree, const Locator &Places) {
  std::set<unsigned> Seen;
  const auto See = [&](SourceLocation Loc) { Seen.insert(Places.offsetOf(Loc)); };
  const auto SeeParameters = [&](const FunctionDecl &Function) {
    for (const ParmVarDecl *Param : Function.parameters())
      See(Param->getLocation());
  };
  SeeParameters(*Tree.function());
  See(Tree.function()->getLocation());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Tree.function()))
    for (const CXXCtorInitializer *Initialiser : Constructor->inits())
      if (Initialiser->isWritten())
        See(Initialiser->getSourceLocation());
  for (const Stmt *Node : Tree.nodes())
    if (const auto *Statement = dyn_cast<DeclStmt>(Node))
      for (const Decl *Declared : Statement->decls())
        See(Declared->getLocation());
    else if (const auto *Lambda = dyn_cast<LambdaExpr>(Node))
      SeeParameters(*Lambda->getCallOperator());
    else if (isa<DeclRefExpr>(Node))
      See(Node->getBeginLoc());
  return Seen;
}

} // namespace

UnseenCode::UnseenCode(const BodyTree &Tree, const Library &Lib) : Tree(Tree) {
  if (!Tree.function())
    return;
  const Locator Places(Lib.context(), Tree.function()->getLocation());
  const auto Extent = Places.expandedRangeOf(Tree.function()->getSourceRange());
  if (!Extent)
    return;
  const std::set<unsigned> Seen = offsetsOfSeenNames(Tree, Places);
  const std::vector<RawToken> Tokens = lexRange(Places.text(), *Extent);
  const Strings &NeverDefined = Lib.settings().NeverDefined;
  const bool MayBeOutOfScope =
      !NeverDefined.empty() && llvm::any_of(Tokens, std::mem_fn(&RawToken::StartsDirective));
  const Conditionals Guards(MayBeOutOfScope ? Places.text() : "");
  int OpenIfs = 0;
  for (const auto [At, Next] : llvm::enumerate(Tokens)) {
    if (At > 0 && Tokens[At - 1].StartsDirective &&
        (Next.Text.starts_with("if") || Next.Text.starts_with("el") || Next.is("endif"))) {
      Branches.push_back(Next.Offset);
      OpenIfs += static_cast<int>(Next.Text.starts_with("if")) - static_cast<int>(Next.is("endif"));
    }
    if (Guards.needsOneOf(NeverDefined, Next.Offset))
      continue;
    if (isFreeName(Tokens, At) && !Seen.contains(Next.Offset))
      Names.insert(Next.Text.str());
    if (!Next.isWord())
      continue;
    OtherExpansion Other = Lib.variants().expansionOf(Next.Text, OpenIfs == 0);
    Names.merge(Other.Names);
    if (Other.MayHaveEffects)
      Branches.push_back(Next.Offset);
  }
}

bool UnseenCode::mentions(const VarDecl &Variable) const {
  return Names.contains(Variable.getNameAsString());
}

bool UnseenCode::isFixed(const VarDecl *Variable) const {
  return Tree.isFixed(Variable) && (Variable->getType().isConstQualified() || !mentions(*Variable));
}

bool UnseenCode::hasBranchIn(Range Bytes) const {
  return llvm::any_of(Branches, [&](unsigned At) { return Bytes.contains(At); });
}

} // namespace ndmigrate
