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

bool holds(const Stmt *Node, llvm::function_ref<bool(const Stmt &)> Test) {
  return Node && (Test(*Node) || llvm::any_of(Node->children(),
                                              [&](const Stmt *Each) { return holds(Each, Test); }));
}

bool rethrows(const Stmt &Node) {
  const auto *Throw = dyn_cast<CXXThrowExpr>(&Node);
  return Throw && !Throw->getSubExpr();
}

/// JNI allows no call until that is released.
bool entersCriticalRegion(const Stmt &Node) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(&Node);
  return Call && Call->getMethodDecl() &&
         Call->getMethodDecl()->getNameAsString().ends_with("Critical");
}

/// Of one JNI function.
struct Search {
  std::set<const Decl *> Seen;
  bool PassesNoexcept = false;
};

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
      Search Seen;
      if (isa<LinkageSpecDecl, NamespaceDecl>(Each))
        walk(*cast<DeclContext>(Each));
      else if (Function && Function->doesThisDeclarationHaveABody() && Function->getIdentifier() &&
               Function->getName().starts_with(JniPrefix) && Function->getNumParams() > 0 &&
               isOwn(*Function) && mayMakeView(Function->getBody(), Seen))
        add(*Function, Seen);
    }
  }

  bool isOwn(const Decl &Declared) const {
    return IsOwn(Locator(Declared.getASTContext()).placeOf(Declared.getLocation()).File);
  }

  bool mayMakeView(const FunctionDecl *Callee, Search &Seen) const {
    if (!Callee)
      return true;
    const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
    if (Method && llvm::any_of(AllSupport, [&](Support Each) {
          return Config.Supports[Each].isNamed(Method->getParent()->getQualifiedNameAsString());
        }))
      return true;
    // A template of the standard library may construct or call what is the project's own.
    const bool IsProjects = isOwn(*Callee);
    if ((!IsProjects && !Callee->isTemplateInstantiation()) || Callee->isTrivial() ||
        !Seen.Seen.insert(Callee->getCanonicalDecl()).second)
      return false;
    const FunctionDecl *Defined = Callee->getDefinition();
    if (!Defined || (Method && Method->isVirtual()))
      return IsProjects;
    bool Reaches = mayMakeView(Defined->getBody(), Seen);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Defined))
      for (const CXXCtorInitializer *Each : Constructor->inits())
        Reaches |= mayMakeView(Each->getInit(), Seen);
    Seen.PassesNoexcept |= Reaches && IsProjects && isNoexcept(*Defined);
    return Reaches;
  }

  static bool isNoexcept(const FunctionDecl &Function) {
    const auto *Type = Function.getType()->getAs<FunctionProtoType>();
    return isa<CXXDestructorDecl>(Function) ||
           (Type && !isUnresolvedExceptionSpec(Type->getExceptionSpecType()) && Type->isNothrow());
  }

  /// Code of the project's own that is out of sight may.
  bool mayMakeView(const Stmt *Node, Search &Seen) const {
    if (!Node)
      return false;
    if (const auto *Attempt = dyn_cast<CXXTryStmt>(Node);
        Attempt && catchesAll(*Attempt) && !holds(Attempt, rethrows))
      return false;
    bool Reaches = false;
    if (const auto *Made = dyn_cast<CXXConstructExpr>(Node)) {
      const CXXDestructorDecl *Ending = Made->getConstructor()->getParent()->getDestructor();
      Reaches = mayMakeView(Made->getConstructor(), Seen);
      Reaches |= Ending && Ending->isDefined() && mayMakeView(Ending, Seen);
    } else if (const auto *Call = dyn_cast<CallExpr>(Node)) {
      Reaches = !isa<CXXPseudoDestructorExpr>(Call->getCallee()) &&
                mayMakeView(Call->getDirectCallee(), Seen);
    } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Node)) {
      Reaches = mayMakeView(Default->getExpr(), Seen);
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(Node);
               Name && isa<FunctionDecl>(Name->getDecl())) {
      // A function that is only named may be called by the library.
      Reaches = mayMakeView(cast<FunctionDecl>(Name->getDecl()), Seen);
    }
    for (const Stmt *Each : Node->children())
      Reaches |= mayMakeView(Each, Seen);
    return Reaches;
  }

  void add(const FunctionDecl &Function, const Search &Found) {
    ASTContext &Context = Function.getASTContext();
    const Locator Places(Context, Function.getBody()->getBeginLoc());
    const ParmVarDecl &First = *Function.getParamDecl(0);
    const std::optional<Range> Body = Places.writtenRangeOf(Function.getBody()->getSourceRange());
    const auto *Attempt = dyn_cast<CXXTryStmt>(Function.getBody());
    const char *Trouble =
        !Body || First.getLocation().isMacroID() ? "a macro makes it"
        : Found.PassesNoexcept            ? "a destructor or a noexcept function is on the way"
        : Attempt && catchesAll(*Attempt) ? "its handler throws again"
        : holds(Function.getBody(), entersCriticalRegion) ? "it holds a critical region"
                                                          : "";
    const auto *Exception =
        dyn_cast_or_null<CXXRecordDecl>(Library(Context, Config).lookUp("std::exception"));
    Into.push_back({.Where = Places.placeOf(Function.getLocation()),
                    .Body = Body.value_or(Range()),
                    .Trouble = Trouble,
                    .Environment = First.getNameAsString(),
                    .EnvironmentAt = Places.offsetOf(First.getLocation()),
                    .HasTry = Attempt != nullptr,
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
