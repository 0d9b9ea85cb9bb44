#include "checkers/analysis/collect/JniFunctions.h"

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Locator.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool catchesAll(const CXXTryStmt &Attempt) {
  return llvm::any_of(llvm::seq(Attempt.getNumHandlers()), [&](unsigned At) {
    const QualType Caught = Attempt.getHandler(At)->getCaughtType();
    const CXXRecordDecl *Class =
        Caught.isNull() ? nullptr : Caught.getNonReferenceType()->getAsCXXRecordDecl();
    return Caught.isNull() ||
           (Class && Class->isInStdNamespace() && Class->getName() == "exception");
  });
}

class JniCollector : public ASTConsumer {
public:
  JniCollector(const Profile &Config, std::function<bool(StringRef)> IsOwn,
               std::vector<JniFunction> &Into)
      : Config(Config), IsOwn(std::move(IsOwn)), Into(Into) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Context.getLangOpts().CXXExceptions)
      walk(*Context.getTranslationUnitDecl());
  }

private:
  void walk(const DeclContext &Scope) {
    for (const Decl *Each : Scope.decls()) {
      const auto *Function = dyn_cast<FunctionDecl>(Each);
      std::set<const Decl *> Seen;
      if (isa<LinkageSpecDecl, NamespaceDecl>(Each))
        walk(*cast<DeclContext>(Each));
      else if (Function && Function->doesThisDeclarationHaveABody() && Function->getIdentifier() &&
               Function->getName().starts_with(JniPrefix) && Function->getNumParams() > 0 &&
               isOwn(*Function) && mayMakeView(Function->getBody(), Seen))
        add(*Function);
    }
  }

  bool isOwn(const Decl &Declared) const {
    return IsOwn(Locator(Declared.getASTContext()).placeOf(Declared.getLocation()).File);
  }

  bool mayMakeView(const FunctionDecl *Callee, std::set<const Decl *> &Seen) const {
    if (!Callee)
      return true;
    const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
    if (Method && llvm::any_of(AllSupport, [&](Support Each) {
          return Config.Supports[Each].isNamed(Method->getParent()->getQualifiedNameAsString());
        }))
      return true;
    if (!isOwn(*Callee) || Callee->isTrivial() || !Seen.insert(Callee->getCanonicalDecl()).second)
      return false;
    const FunctionDecl *Defined = Callee->getDefinition();
    if (!Defined || (Method && Method->isVirtual()))
      return true;
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Defined);
    return mayMakeView(Defined->getBody(), Seen) ||
           (Constructor && llvm::any_of(Constructor->inits(), [&](const CXXCtorInitializer *Each) {
              return mayMakeView(Each->getInit(), Seen);
            }));
  }

  /// Code of the project's own that is out of sight may.
  bool mayMakeView(const Stmt *Node, std::set<const Decl *> &Seen) const {
    if (!Node)
      return false;
    if (const auto *Attempt = dyn_cast<CXXTryStmt>(Node); Attempt && catchesAll(*Attempt))
      return false;
    if (const auto *Made = dyn_cast<CXXConstructExpr>(Node);
        Made && mayMakeView(Made->getConstructor(), Seen))
      return true;
    if (const auto *Call = dyn_cast<CallExpr>(Node);
        Call && mayMakeView(Call->getDirectCallee(), Seen))
      return true;
    // A function that is only named may be called by the library.
    const auto *Name = dyn_cast<DeclRefExpr>(Node);
    if (const auto *Named = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr)
      return mayMakeView(Named, Seen);
    return llvm::any_of(Node->children(),
                        [&](const Stmt *Each) { return mayMakeView(Each, Seen); });
  }

  void add(const FunctionDecl &Function) {
    ASTContext &Context = Function.getASTContext();
    const Locator Places(Context, Function.getBody()->getBeginLoc());
    const ParmVarDecl &First = *Function.getParamDecl(0);
    const std::optional<Range> Type =
        Places.writtenRangeOf(First.getTypeSourceInfo()->getTypeLoc().getSourceRange());
    const auto *Exception =
        dyn_cast_or_null<CXXRecordDecl>(Library(Context, Config).lookUp("std::exception"));
    Into.push_back(
        {.Where = Places.placeOf(Function.getLocation()),
         .Body = Type ? Places.writtenRangeOf(Function.getBody()->getSourceRange()) : std::nullopt,
         .Environment = First.getNameAsString(),
         .EnvironmentEnd = Type ? Type->End : 0,
         .HasTry = isa<CXXTryStmt>(Function.getBody()),
         .HasResult = !Function.getReturnType()->isVoidType(),
         .SeesStdException =
             Exception && Exception->hasDefinition() &&
             Context.getSourceManager().isBeforeInTranslationUnit(
                 Exception->getDefinition()->getLocation(), Function.getLocation())});
  }

  const Profile &Config;
  const std::function<bool(StringRef)> IsOwn;
  std::vector<JniFunction> &Into;
};

class ConsumerAction : public ASTFrontendAction {
public:
  explicit ConsumerAction(std::unique_ptr<ASTConsumer> Consumer) : Consumer(std::move(Consumer)) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance & /*Compiler*/,
                                                 StringRef /*File*/) override {
    return std::move(Consumer);
  }

private:
  std::unique_ptr<ASTConsumer> Consumer;
};

} // namespace

std::unique_ptr<FrontendAction> collectJniFunctions(const Profile &Config,
                                                    std::function<bool(StringRef)> IsOwn,
                                                    std::vector<JniFunction> &Into) {
  return std::make_unique<ConsumerAction>(
      std::make_unique<JniCollector>(Config, std::move(IsOwn), Into));
}

} // namespace ndmigrate
