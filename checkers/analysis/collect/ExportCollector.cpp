#include "checkers/analysis/collect/ExportCollector.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/flow/Clues.h"
#include "checkers/source/PathSet.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"

namespace ndmigrate {

using namespace clang;

namespace {

QualType withoutConst(QualType Type, const ASTContext &Context) {
  Type = Type.getCanonicalType().getUnqualifiedType();
  return Type->isPointerType()
             ? Context.getPointerType(withoutConst(Type->getPointeeType(), Context))
             : Type;
}

/// It can be called without its name.
bool isSpecial(const FunctionDecl &Function) {
  return isa<CXXConstructorDecl>(Function) || Function.isOverloadedOperator();
}

std::string defaultOf(const ParmVarDecl &Param, const Locator &Places) {
  const ASTContext &Context = Param.getASTContext();
  const Expr *Value = Param.hasUnparsedDefaultArg() || Param.hasUninstantiatedDefaultArg()
                          ? nullptr
                          : Param.getDefaultArg();
  if (Expr::EvalResult Result; Value && !Value->isValueDependent() && Value->isPRValue() &&
                               Value->getType()->isScalarType() &&
                               Value->EvaluateAsRValue(Result, Context))
    return Result.Val.getAsString(Context, Value->getType());
  std::string Words;
  if (const std::optional<Range> Text = Places.expandedRangeOf(Param.getDefaultArgRange()))
    for (const RawToken &Token : lexRange(Places.text(), *Text))
      Words += Token.Text;
  return Words;
}

bool hasKeeper(const FunctionDecl &Function, const Library &Lib) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const QualType Result = Function.getReturnType();
  if ((Method && Method->isInstance() && !Method->isConst()) || Result->isRecordType() ||
      !Result->getPointeeType().isNull())
    return true;
  return llvm::any_of(Function.parameters(), [&](const ParmVarDecl *Param) {
    const QualType Object = Param->getType()->getPointeeType();
    if (Object.isNull() || Object.isConstQualified())
      return false;
    // C puts an opaque object first.
    return Object->isVoidType()
               ? Param->getFunctionScopeIndex() == 0
               : Object->isRecordType() && Lib.classOf(Object) != LibraryClass::Array;
  });
}

class ExportCollector : public ASTConsumer {
public:
  ExportCollector(const Profile &Config, const ExportRequest &Request, Exports &Into)
      : Config(Config), Request(Request), Into(Into) {}

  /// A declaration's range ends before a body that was skipped.
  bool shouldSkipFunctionBody(Decl *Declared) override {
    const FunctionDecl *Function = Declared->getAsFunction();
    return !Function || Function->isOutOfLine() || !isWanted(*Function);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    walk(*Context.getTranslationUnitDecl(), Library(Context, Config));
  }

private:
  bool isWanted(const FunctionDecl &Function) const {
    const bool IsNamed = Function.getIdentifier() && Request.Names.contains(Function.getName());
    if (!(IsNamed || isSpecial(Function)) || Function.isImplicit() ||
        !Function.getLocation().isFileID())
      return false;
    const SourceManager &Sources = Function.getASTContext().getSourceManager();
    const std::string File = pathOf(Sources, Sources.getFileID(Function.getLocation()));
    return llvm::any_of(Request.Folders, [&](StringRef Folder) { return isWithin(File, Folder); });
  }

  void walk(const DeclContext &Scope, const Library &Lib) {
    for (const Decl *Each : Scope.decls()) {
      const auto *Classes = dyn_cast<ClassTemplateDecl>(Each);
      if (const FunctionDecl *Function = Each->getAsFunction()) {
        if (Function->isFirstDecl() && !Function->isFunctionTemplateSpecialization() &&
            !Function->isOutOfLine() && isWanted(*Function))
          add(*Function, Lib);
      } else if (const auto *Inner =
                     Classes ? Classes->getTemplatedDecl() : dyn_cast<DeclContext>(Each)) {
        walk(*Inner, Lib);
      }
    }
  }

  static ExportedParam describeParam(const ParmVarDecl &Param, const Library &Lib,
                                     const Locator &Places) {
    const QualType Type = Param.getType().getCanonicalType().getUnqualifiedType();
    ExportedParam Made{.Name = Param.getNameAsString(),
                       .Type = Type.getAsString(),
                       .PlainType = withoutConst(Type, Lib.context()).getAsString(),
                       .Kind = Lib.kindOf(Param)};
    if (Param.hasDefaultArg())
      Made.Default = defaultOf(Param, Places);
    const auto PointsToArray = [&](QualType Pointer) {
      return Pointer->isPointerType() &&
             Lib.classOf(Pointer->getPointeeType()) == LibraryClass::Array;
    };
    if (PointsToArray(Type))
      Made.Holds = ExportedParam::Handle;
    else if (Type->isPointerType() && PointsToArray(Type->getPointeeType()))
      Made.Holds = ExportedParam::HandleList;
    return Made;
  }

  void add(const FunctionDecl &Function, const Library &Lib) {
    const Locator Places(Lib.context(), Function.getLocation());
    const FunctionTemplateDecl *Template = Function.getDescribedFunctionTemplate();
    const SourceLocation HeadEnd = Function.DeclaratorDecl::getSourceRange().getEnd();
    const auto Plain = Places.expandedRangeOf({Function.getInnerLocStart(), HeadEnd});
    const auto Whole = Places.expandedRangeOf(
        {Template ? Template->getBeginLoc() : Function.getInnerLocStart(), Function.getEndLoc()});
    if (!Plain || !Whole)
      return;
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    const FunctionDecl *Definition = Function.getDefinition();
    Export Made{.Name = Function.getNameAsString(),
                .QualifiedName = qualifiedName(Function),
                .Result = withoutConst(Function.getReturnType(), Lib.context()).getAsString(),
                .Where = Places.placeOf(Function.getLocation()),
                .Head = Places.text({Whole->Begin, Plain->End}).str(),
                .AfterTemplateHead = Plain->Begin - Whole->Begin,
                .Whole = *Whole,
                .Shown = describe(Function, Lib),
                .IsMember = Method != nullptr,
                .IsExternC = Function.isExternC(),
                .IsConst = Method && Method->isConst(),
                .IsVirtual = Method && Method->isVirtual(),
                .IsShim = successorOf(Function, Lib).has_value(),
                .IsSpecial = isSpecial(Function),
                .IsOpenEnded =
                    Function.isVariadic() ||
                    llvm::any_of(Function.parameters(), std::mem_fn(&ParmVarDecl::isParameterPack)),
                .HasKeeper = hasKeeper(Function, Lib)};
    if (Definition && Definition->getBody())
      Made.Shown.Clues = describe(*Definition, Lib).Clues;
    for (const ParmVarDecl *Param : Function.parameters())
      Made.Params.push_back(describeParam(*Param, Lib, Places));
    if (Template)
      for (const NamedDecl *Param : *Template->getTemplateParameters())
        Made.TemplateParams.push_back(Param->getNameAsString());
    Into.try_emplace(Made.Where, Made);
  }

  const Profile &Config;
  const ExportRequest &Request;
  Exports &Into;
};

class ExportAction : public ASTFrontendAction {
public:
  ExportAction(const Profile &Config, const ExportRequest &Request, Exports &Into)
      : Config(Config), Request(Request), Into(Into) {}

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance & /*Compiler*/,
                                                 StringRef /*File*/) override {
    return std::make_unique<ExportCollector>(Config, Request, Into);
  }

private:
  const Profile &Config;
  const ExportRequest &Request;
  Exports &Into;
};

} // namespace

std::unique_ptr<FrontendAction> collectExports(const Profile &Config, const ExportRequest &Request,
                                               Exports &Into) {
  return std::make_unique<ExportAction>(Config, Request, Into);
}

} // namespace ndmigrate
