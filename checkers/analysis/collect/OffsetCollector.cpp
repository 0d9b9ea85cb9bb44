// Parses one unit, and gives its OffsetFacts.
#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/collect/OffsetSketcher.h"
#include "checkers/analysis/flow/StoredOffsets.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"

namespace ndmigrate {

using namespace clang;

namespace {

using SkippedRanges = llvm::DenseMap<FileID, std::vector<Range>>;

class SkipWatch : public PPCallbacks {
public:
  SkipWatch(const SourceManager &Sources, SkippedRanges &Into) : Sources(Sources), Into(Into) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason /*Reason*/,
                        SrcMgr::CharacteristicKind /*Kind*/, FileID /*Previous*/,
                        SourceLocation /*Loc*/) override {
    Into.try_emplace(File);
  }

  void SourceRangeSkipped(SourceRange Skipped, SourceLocation /*Endif*/) override {
    const auto [File, Begin] = Sources.getDecomposedLoc(Skipped.getBegin());
    Into[File].push_back({Begin, Sources.getFileOffset(Skipped.getEnd())});
  }

private:
  const SourceManager &Sources;
  SkippedRanges &Into;
};

/// Reaches every declaration, and the instantiations of every template.
class DeclarationWalker {
public:
  DeclarationWalker(const Library &Lib, const OffsetRequest &Request, OffsetFacts &Into)
      : Lib(Lib), Request(Request), Into(Into), Trees(Lib, Request, Into) {}

  void walk(const Decl *Declared) {
    if (!Declared || !Visited.insert(Declared).second)
      return;
    if (const auto *Function = dyn_cast<FunctionDecl>(Declared))
      visit(*Function);
    else if (const auto *Class = dyn_cast<CXXRecordDecl>(Declared))
      visit(*Class);
    else if (const auto *Friend = dyn_cast<FriendDecl>(Declared))
      walk(Friend->getFriendDecl());
    else if (const auto *Classes = dyn_cast<ClassTemplateDecl>(Declared))
      walkTemplate(*Classes);
    else if (const auto *Functions = dyn_cast<FunctionTemplateDecl>(Declared))
      walkTemplate(*Functions);
    else if (const Expr *Initialiser = initialiserOutsideFunction(*Declared))
      Trees.sketch(*Initialiser);
    if (const auto *Scope = dyn_cast<DeclContext>(Declared))
      for (const Decl *Inner : Scope->decls())
        walk(Inner);
  }

private:
  template <typename Template> void walkTemplate(const Template &Declared) {
    walk(Declared.getTemplatedDecl());
    for (const auto *Instance : Declared.specializations())
      for (const Decl *Each : Instance->redecls())
        walk(Each);
  }

  static const Expr *initialiserOutsideFunction(const Decl &Declared) {
    if (const auto *Field = dyn_cast<FieldDecl>(&Declared))
      return Field->getInClassInitializer();
    if (const auto *Param = dyn_cast<ParmVarDecl>(&Declared))
      return Param->hasUninstantiatedDefaultArg() ? nullptr : Param->getInit();
    const auto *Variable = dyn_cast<VarDecl>(&Declared);
    return Variable && Variable->isFileVarDecl() ? Variable->getInit() : nullptr;
  }

  std::optional<Range> commentOf(const Decl &Declared, const Locator &Places) const {
    const RawComment *Comment = Lib.context().getRawCommentForDeclNoCache(&Declared);
    if (!Comment || Places.sources().getFileID(Comment->getBeginLoc()) != Places.file())
      return std::nullopt;
    return Range{Places.offsetOf(Comment->getBeginLoc()), Places.offsetOf(Comment->getEndLoc())};
  }

  void visit(const CXXRecordDecl &Class) {
    if (!Class.isThisDeclarationADefinition() || !Class.getIdentifier() ||
        !Request.Classes.contains(Class.getName()))
      return;
    for (const StoredOffset &Each : findStoredOffsets(Class, Lib))
      Into.Fields.try_emplace(idOf(*Each.Field), describe(*Each.Field, Class));
  }

  OffsetField describe(const FieldDecl &Field, const CXXRecordDecl &Class) {
    const Locator Places(Lib.context(), Field.getLocation());
    const Expr *Start = Field.getInClassInitializer();
    if (const auto *Items = dyn_cast_or_null<InitListExpr>(Start))
      Start = Items->getNumInits() == 0 ? nullptr : Items->getInit(0);
    const bool StandsAlone = llvm::count_if(Class.fields(), [&](const FieldDecl *Other) {
                               return Other->getBeginLoc() == Field.getBeginLoc();
                             }) == 1;
    ValueType Stored = Trees.typeOf(Field.getType());
    if (Field.isBitField())
      Stored.Bits = 0;
    // The name of a member type means nothing, or something else, where the class is used.
    const auto *Alias = Field.getType()->getAs<TypedefType>();
    const bool IsMemberType = Alias && Alias->getDecl()->getDeclContext()->isRecord();
    return {.Id = idOf(Field),
            .Class = qualifiedName(Class),
            .Name = Field.getNameAsString(),
            .Type = IsMemberType ? Stored.Canonical
                                 : Field.getType().getUnqualifiedType().getAsString(),
            .Where = Places.placeOf(Field.getLocation()),
            .Whole = StandsAlone && Field.getLocation().isFileID()
                         ? Places.expandedRangeOf(Field.getSourceRange())
                         : std::nullopt,
            .Comment = commentOf(Field, Places),
            .Index = static_cast<int>(Class.getNumBases() + Field.getFieldIndex()),
            .StartsAtZero = !Start || isNullLiteral(Start),
            .IsPrivate = Field.getAccess() == AS_private,
            .Stored = Stored};
  }

  bool holdsClass(QualType Type) { return !Trees.classHeldBy(Type).empty(); }

  bool mayTakeBuffer(const FunctionDecl &Function) {
    return !Request.OnlyTheirMethods &&
           !Lib.context().getSourceManager().isInSystemHeader(Function.getLocation()) &&
           llvm::any_of(Function.parameters(), [&](const ParmVarDecl *Param) {
             return holdsClass(Param->getType()) || Param->getType()->isVoidPointerType();
           });
  }

  void visit(const FunctionDecl &Function) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    // A lambda is sketched as a part of the function that holds it.
    if (Function.isImplicit() || (Method && Method->getParent()->isLambda()))
      return;
    for (const ParmVarDecl *Param : Function.parameters())
      walk(Param);
    const QualType Owner =
        Method ? Lib.context().getTypeDeclType(cast<TypeDecl>(Method->getParent())) : QualType();
    if (!Function.isTemplateInstantiation() &&
        (holdsClass(Owner) || holdsClass(Function.getReturnType()) || mayTakeBuffer(Function)))
      Into.Functions[Trees.describe(Function)].Prototypes.insert(prototypeOf(Function));
    if (Function.doesThisDeclarationHaveABody() && Function.getBody() && !Function.isDefaulted() &&
        !(Function.isTemplated() &&
          Lib.context().getSourceManager().isInSystemHeader(Function.getLocation())))
      Trees.sketch(Function);
  }

  Prototype prototypeOf(const FunctionDecl &Function) const {
    const Locator Places(Lib.context(), Function.getLocation());
    const FunctionTemplateDecl *Template = Function.getDescribedFunctionTemplate();
    Prototype Made{.Where = Places.placeOf(Function.getLocation()),
                   .Comment = commentOf(Function, Places),
                   .IsInClass = Function.getLexicalDeclContext()->isRecord()};
    if (Function.getLocation().isFileID())
      Made.Whole = Places.expandedRangeOf(
          {Template ? Template->getBeginLoc() : Function.getOuterLocStart(), Function.getEndLoc()});
    for (const ParmVarDecl *Param : Function.parameters()) {
      const std::optional<Range> Text = Places.rangeOf(
          {Param->getBeginLoc(), Param->hasInheritedDefaultArg()
                                     ? Param->DeclaratorDecl::getSourceRange().getEnd()
                                     : Param->getEndLoc()});
      if (!Text)
        Made.Whole.reset();
      Made.Params.push_back(Text.value_or(Range()));
      Made.ParamNames.push_back(Param->getNameAsString());
    }
    return Made;
  }

  const Library &Lib;
  const OffsetRequest &Request;
  OffsetFacts &Into;
  Sketcher Trees;
  llvm::DenseSet<const Decl *> Visited;
};

class OffsetCollector : public ASTConsumer {
public:
  OffsetCollector(Preprocessor &Source, const Profile &Config, const OffsetRequest &Request,
                  OffsetFacts &Into)
      : Config(Config), Request(Request), Into(Into) {
    Source.addPPCallbacks(std::make_unique<SkipWatch>(Source.getSourceManager(), Skipped));
  }

  bool shouldSkipFunctionBody(Decl *Declared) override {
    const auto *Class = dyn_cast<CXXRecordDecl>(Declared->getDeclContext());
    return !Class || !Class->getIdentifier() || !Request.Classes.contains(Class->getName());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    const Library Lib(Context, Config);
    DeclarationWalker(Lib, Request, Into).walk(Context.getTranslationUnitDecl());
    for (const auto &[File, Ranges] : Skipped)
      Into.Skipped[pathOf(Context.getSourceManager(), File)].insert(Ranges);
  }

private:
  const Profile &Config;
  const OffsetRequest &Request;
  OffsetFacts &Into;
  SkippedRanges Skipped;
};

class OffsetAction : public ASTFrontendAction {
public:
  OffsetAction(const Profile &Config, const OffsetRequest &Request, OffsetFacts &Into)
      : Config(Config), Request(Request), Into(Into) {}

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = Request.OnlyTheirMethods;
    Compiler.getLangOpts().CommentOpts.ParseAllComments = true;
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    return std::make_unique<OffsetCollector>(Compiler.getPreprocessor(), Config, Request, Into);
  }

private:
  const Profile &Config;
  const OffsetRequest &Request;
  OffsetFacts &Into;
};

} // namespace

std::unique_ptr<FrontendAction>
collectOffsetFacts(const Profile &Config, const OffsetRequest &Request, OffsetFacts &Into) {
  return std::make_unique<OffsetAction>(Config, Request, Into);
}

} // namespace ndmigrate
