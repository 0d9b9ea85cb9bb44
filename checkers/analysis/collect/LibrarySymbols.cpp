#include "checkers/analysis/collect/LibrarySymbols.h"

#include "checkers/analysis/ast/Library.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/SetVector.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// Follows calls from what the compiler must emit, since an inline function that nothing calls
/// needs no symbol.
class SymbolFinder : public ASTConsumer {
public:
  SymbolFinder(const Profile &Config, std::string &Into) : Config(Config), Into(Into) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    const Library Lib(Context, Config);
    addEmitted(*Context.getTranslationUnitDecl());
    for (size_t Next = 0; Next < Reached.size() && Into.empty(); ++Next) {
      const FunctionDecl &Function = *Reached[Next];
      const FunctionDecl *Definition = Function.getDefinition();
      const bool IsInline =
          Definition && (Definition->isInlined() || Definition->isTemplateInstantiation());
      if (!IsInline && !Function.isTrivial() && isOfLibrary(Function, Lib))
        Into = qualifiedName(Function);
      else if (Definition)
        addCalleesOf(*Definition);
    }
  }

private:
  static bool isOfLibrary(const FunctionDecl &Function, const Library &Lib) {
    return Lib.classOf(dyn_cast<RecordDecl>(Function.getDeclContext())) != LibraryClass::None ||
           Lib.shapeFunctionOf(Function) != ShapeFunction::None;
  }

  void add(const Decl *Named) {
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Named))
      Reached.insert(Function->getCanonicalDecl());
  }

  void addIfEmitted(const Decl &Declared) {
    if (Declared.isInvalidDecl() || !isa<FunctionDecl, VarDecl>(Declared) ||
        Declared.isTemplated() || !Declared.getASTContext().DeclMustBeEmitted(&Declared))
      return;
    if (const auto *Variable = dyn_cast<VarDecl>(&Declared))
      addCalleesIn(Variable->getInit());
    add(&Declared);
  }

  void addEmitted(const DeclContext &Scope) {
    for (const Decl *Each : Scope.decls())
      if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(Each))
        addEmitted(*cast<DeclContext>(Each));
      else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Each))
        for (const FunctionDecl *Made : Template->specializations())
          addIfEmitted(*Made);
      else
        addIfEmitted(*Each);
  }

  void addCalleesOf(const FunctionDecl &Definition) {
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
      for (const CXXCtorInitializer *Each : Constructor->inits())
        addCalleesIn(Each->getInit());
    addCalleesIn(Definition.getBody());
  }

  void addCalleesIn(const Stmt *Root) {
    for (std::vector<const Stmt *> Pending = {Root}; !Pending.empty();) {
      const Stmt *Node = Pending.back();
      Pending.pop_back();
      if (!Node || isa<UnaryExprOrTypeTraitExpr>(Node))
        continue;
      if (const auto *Name = dyn_cast<DeclRefExpr>(Node)) {
        add(Name->getDecl());
      } else if (const auto *Access = dyn_cast<MemberExpr>(Node)) {
        add(Access->getMemberDecl());
      } else if (const auto *Made = dyn_cast<CXXConstructExpr>(Node)) {
        add(Made->getConstructor());
        add(Made->getConstructor()->getParent()->getDestructor());
      } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Node)) {
        Pending.push_back(Default->getExpr());
      }
      llvm::append_range(Pending, Node->children());
    }
  }

  const Profile &Config;
  std::string &Into;
  llvm::SetVector<const FunctionDecl *> Reached;
};

class SymbolAction : public ASTFrontendAction {
public:
  SymbolAction(const Profile &Config, std::string &Into) : Config(Config), Into(Into) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance & /*Compiler*/,
                                                 StringRef /*File*/) override {
    return std::make_unique<SymbolFinder>(Config, Into);
  }

private:
  const Profile &Config;
  std::string &Into;
};

} // namespace

std::unique_ptr<FrontendAction> findLibrarySymbol(const Profile &Config, std::string &Into) {
  return std::make_unique<SymbolAction>(Config, Into);
}

} // namespace ndmigrate
