#include "tools/ndmigrate/shortcuts/LazyBodies.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/HeldTemplates.h"
#include "checkers/analysis/ast/Locator.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

namespace ndmigrate {

using namespace clang;

namespace {

class LazyParse : public SemaConsumer, public Bodies {
public:
  LazyParse(Preprocessor &Source, const Focus &Wanted, Shortfall &Lacking)
      : Sources(Source.getSourceManager()), Wanted(Wanted), Lacking(Lacking) {
    Source.setTokenWatcher([this](const Token &Next) { Templates.take(Next); });
  }

  void Initialize(ASTContext &Context) override { setBodies(Context, *this); }
  void InitializeSema(Sema &Started) override { Semantics = &Started; }

  bool shouldSkipFunctionBody(Decl *Declared) override {
    FunctionDecl *Function = Declared->getAsFunction();
    if (!Function || !matters(*Function) || !(isInFocus(*Function) || isWanted(*Function)))
      return true;
    Templates.add(*Function);
    return false;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Wanted.IsWholeUnit)
      return;
    std::vector<Decl *> Scope;
    const TranslationUnitDecl *Top = Context.getTranslationUnitDecl();
    // Looking into a preamble takes time, and only a header can be there.
    const bool IsMainOnly = Wanted.Files == std::set{pathOf(Sources, Sources.getMainFileID())};
    for (Decl *Each : IsMainOnly ? Top->noload_decls() : Top->decls())
      addInFocus(*Each, Scope, /*MayBeNested=*/!IsMainOnly);
    Context.setTraversalScope(Scope);
    // Sema looks built-in functions up in this scope, and has let go of it.
    Semantics->TUScope = Semantics->getCurScope();
  }

  void supply(FunctionDecl &Function) override {
    FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
    const FunctionDecl *Written = nullptr;
    if (Wanted.IsWholeUnit || !(Pattern ? *Pattern : Function).isDefined(Written))
      return;
    if (!Written->doesThisDeclarationHaveABody())
      Lacking.NeedsWholeUnit |= Written->hasSkippedBody() && matters(*Written);
    else if (Pattern && !Function.isTemplated())
      instantiate(Function, const_cast<FunctionDecl &>(*Written));
  }

  void noteNeedOfInstances(const FunctionDecl &Pattern) override {
    if (Wanted.IsWholeUnit)
      return;
    Lacking.OpenTemplates.insert(pathOf(Sources, fileOf(Pattern)));
  }
  void noteStoredOffset(StringRef Class) override { Lacking.Buffers.insert(Class.str()); }
  void noteNeedOfWholeUnit() override { Lacking.NeedsWholeUnit = true; }

private:
  bool matters(const FunctionDecl &Function) const {
    return !Wanted.Matters || Wanted.Matters(Function);
  }

  FileID fileOf(const Decl &Declared) const {
    return Sources.getFileID(Sources.getExpansionLoc(Declared.getLocation()));
  }

  bool isInFocus(const Decl &Declared) {
    if (Declared.getLocation().isInvalid())
      return false;
    const auto [Known, IsNew] = FocusFiles.try_emplace(fileOf(Declared));
    if (IsNew)
      Known->second = Wanted.Files.contains(pathOf(Sources, Known->first));
    return Known->second;
  }

  /// Another file may open a namespace around the include of one in focus.
  void addInFocus(Decl &Declared, std::vector<Decl *> &Scope, bool MayBeNested) {
    if (isInFocus(Declared))
      Scope.push_back(&Declared);
    else if (MayBeNested && isa<NamespaceDecl, LinkageSpecDecl>(Declared) &&
             !Sources.isInSystemHeader(Declared.getLocation()))
      for (Decl *Member : cast<DeclContext>(Declared).decls())
        addInFocus(*Member, Scope, MayBeNested);
  }

  bool isWanted(const FunctionDecl &Function) const {
    if (Sources.isInSystemHeader(Function.getLocation()))
      return false;
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
        Method && Wanted.Names.contains(asValue(wordOf(Method->getParent()->getName()))))
      return true;
    const NamedDecl *Named = &Function;
    if (isa<CXXConstructorDecl, CXXDestructorDecl, CXXConversionDecl>(Function))
      Named = cast<CXXMethodDecl>(Function).getParent();
    if (!Named->getIdentifier())
      return true;
    const Word Name = wordOf(Named->getName());
    return Wanted.Names.contains(Name) || Wanted.Names.contains(asArgument(Name));
  }

  void instantiate(FunctionDecl &Instance, FunctionDecl &Pattern) {
    for (FunctionDecl *Each : Instance.redecls())
      Each->setHasSkippedBody(false);
    Pattern.setHasSkippedBody(false);
    Semantics->InstantiateFunctionDefinition(Pattern.getLocation(), &Instance);
    Pattern.setHasSkippedBody();
  }

  const SourceManager &Sources;
  const Focus &Wanted;
  Shortfall &Lacking;
  Sema *Semantics = nullptr;
  llvm::DenseMap<FileID, bool> FocusFiles;
  HeldTemplates Templates;
};

} // namespace

std::unique_ptr<ASTConsumer> parseLazily(CompilerInstance &Compiler, const Focus &Wanted,
                                         Shortfall &Lacking) {
  Compiler.getFrontendOpts().SkipFunctionBodies = !Wanted.IsWholeUnit;
  return std::make_unique<LazyParse>(Compiler.getPreprocessor(), Wanted, Lacking);
}

} // namespace ndmigrate
