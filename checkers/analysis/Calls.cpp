#include "checkers/analysis/Calls.h"

#include "checkers/analysis/Effects.h"
#include "checkers/analysis/Origins.h"
#include "checkers/analysis/Tokens.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/QualTypeNames.h"
#include "clang/AST/StmtCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Whether Child runs exactly once whenever Parent does.
bool runsOnce(const Stmt &Parent, const Stmt *Child) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Parent))
    return !Binary->isLogicalOp() || Binary->getLHS() == Child;
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&Parent))
    return Choice->getCond() == Child;
  if (const auto *If = dyn_cast<IfStmt>(&Parent))
    return !If->getInit() && (If->getCond() == Child || If->getConditionVariableDeclStmt() == Child);
  if (const auto *Do = dyn_cast<DoStmt>(&Parent))
    return isNullLiteral(Do->getCond());
  // Test frameworks open their assertions with "switch (0) case 0: default:".
  if (const auto *Switch = dyn_cast<SwitchStmt>(&Parent))
    return Switch->getCond() == Child ||
           (isNullLiteral(Switch->getCond()) && !isa<CompoundStmt>(Child));
  if (const auto *Statement = dyn_cast<DeclStmt>(&Parent)) {
    const auto *First = dyn_cast<VarDecl>(*Statement->decl_begin());
    return First && First->getInit() == Child && First->hasLocalStorage();
  }
  return isa<Expr>(Parent) ? !isa<LambdaExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(Parent)
                           : isa<ReturnStmt, CompoundStmt, SwitchCase>(Parent);
}

/// Whether the language fixes the order in which Parent's children run.
bool isSequenced(const Stmt &Parent) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Parent))
    return Binary->isCommaOp() || Binary->isShiftOp();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Parent))
    return Construct->isListInitialization();
  return isa<CXXOperatorCallExpr, InitListExpr, CompoundStmt>(Parent);
}

class HostFinder {
public:
  HostFinder(const Expr &Call, const BodyTree &Tree, const Vocabulary &Words, const Locator &Places)
      : Call(Call), Tree(Tree), Words(Words), Places(Places) {}

  std::optional<Statement> find() {
    const Stmt *Node = &Call;
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call);
        Member && !isPure(Member->getCallee(), Words))
      return std::nullopt;
    for (const Stmt *Parent = Tree.parentOf(Node); Parent && !standsAlone(*Node, *Parent);
         Node = Parent, Parent = Tree.parentOf(Node))
      if (!passThrough(*Parent, Node))
        return std::nullopt;
    const Stmt *Parent = Tree.parentOf(Node);
    const auto Whole = Places.expandedRangeOf(Node->getSourceRange());
    if (!Parent || !Whole || usesVariableDeclaredIn(Node))
      return std::nullopt;
    Result.Whole = *Whole;
    Result.NeedsBraces = !isa<CompoundStmt>(Parent) || mayBeJumpedOver(*Parent);
    if (Result.NeedsBraces && (isa<DeclStmt>(Node) || !takeSemicolon(*Node)))
      return std::nullopt;
    return Result;
  }

private:
  /// Whether Node is a statement that the user wrote, directly in a block or under a keyword.
  bool standsAlone(const Stmt &Node, const Stmt &Parent) const {
    if (Parent.getBeginLoc().isMacroID() &&
        !(isa<CompoundStmt>(Parent) && Node.getBeginLoc().isFileID()))
      return false;
    if (const auto *If = dyn_cast<IfStmt>(&Parent))
      return If->getThen() == &Node || If->getElse() == &Node;
    if (isa<ForStmt, WhileStmt, CXXForRangeStmt, SwitchCase, LabelStmt>(Parent))
      return *std::next(Parent.child_begin(),
                        std::distance(Parent.child_begin(), Parent.child_end()) - 1) == &Node;
    return isa<CompoundStmt>(Parent);
  }

  bool passThrough(const Stmt &Parent, const Stmt *Child) {
    bool IsSafe = runsOnce(Parent, Child);
    const bool RestRunsLater = !isa<Expr>(Parent) || isa<AbstractConditionalOperator>(Parent) ||
                               (isa<BinaryOperator>(Parent) && cast<BinaryOperator>(Parent).isLogicalOp());
    bool IsEarlier = true;
    for (const Stmt *Sibling : Parent.children()) {
      IsEarlier &= Sibling != Child;
      if (Sibling == Child || isPure(Sibling, Words) || (!IsEarlier && RestRunsLater))
        continue;
      const bool IsCallee = isa<CXXMemberCallExpr>(Parent) && Sibling == *Parent.child_begin();
      if (IsEarlier && (isSequenced(Parent) || RestRunsLater || IsCallee))
        IsSafe = false;
      Result.HasOtherEffects = true;
    }
    const bool IsMacros = Places.isFromMacroBody(
        isa<Expr>(Parent) ? cast<Expr>(Parent).getExprLoc() : Parent.getBeginLoc());
    Result.MacroDecides |= !IsSafe && IsMacros;
    return IsSafe || IsMacros;
  }

  bool usesVariableDeclaredIn(const Stmt *Host) const {
    for (const Stmt *Node : Tree.nodes())
      if (const auto *Statement = dyn_cast<DeclStmt>(Node); Statement && Tree.isWithin(Node, Host))
        for (const Decl *Declared : Statement->decls())
          for (const Stmt *Ref : Tree.usesOf(dyn_cast<VarDecl>(Declared)))
            if (Tree.isWithin(Ref, &Call))
              return true;
    return false;
  }

  /// No jump may pass a new variable's initialisation.
  bool mayBeJumpedOver(const Stmt &Block) const {
    return llvm::any_of(Block.children(),
                        [](const Stmt *Child) { return isa<SwitchCase, LabelStmt>(Child); });
  }

  bool takeSemicolon(const Stmt &Node) {
    const StringRef Text = Places.text();
    const auto Following = lexRange(
        Text, {Result.Whole.End, static_cast<unsigned>(Text.find(';', Result.Whole.End) + 1)});
    if (!Following.empty() && Following.front().is(";")) {
      Result.Whole.End = Following.front().end();
      return true;
    }
    return !isa<Expr>(Node) && Text.take_front(Result.Whole.End).ends_with("}");
  }

  const Expr &Call;
  const BodyTree &Tree;
  const Vocabulary &Words;
  const Locator &Places;
  Statement Result;
};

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
  Result.Whole = Places.writtenRangeOf(Node.getSourceRange());
  Result.Host = HostFinder(Node, Tree, Words, Places).find();
  Result.IsUnresolved = Node.isTypeDependent();
  Result.IsConstruction = isa<CXXConstructExpr>(Node);
  Result.IsRepeated = Tree.repeaterOf(&Node) != nullptr;
  Result.InFunction = Tree.function() || Tree.lambdaOf(&Node);
  Result.InitialisesLocal = Result.IsConstruction && Tree.initialisedBy(Tree.outermostOf(&Node));
  if (const QualType Type = Invoked.Callee->getReturnType(); Type->isReferenceType())
    Result.ReferenceResult = TypeName::getFullyQualifiedName(Type, Words.context(),
                                                             Words.context().getPrintingPolicy());
  return Result;
}

} // namespace ndmigrate
