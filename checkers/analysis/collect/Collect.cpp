#include "checkers/analysis/collect/Collect.h"

#include "checkers/analysis/ast/ConstAccess.h"
#include "checkers/analysis/ast/HeldTemplates.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/ProfileFit.h"
#include "checkers/analysis/collect/IncludeGraph.h"
#include "checkers/analysis/collect/References.h"
#include "checkers/analysis/collect/TokenWatch.h"
#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/analysis/flow/StoredOffsets.h"
#include "checkers/analysis/flow/UnitOutline.h"
#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"

#include "checkers/source/WordSearch.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/DJB.h"

namespace ndmigrate {

using namespace clang;

bool mayTakePieces(const FunctionDecl &Declared, const Profile &Config) {
  const auto PointersTo = [&](auto Fits) -> size_t {
    return llvm::count_if(Declared.parameters(), [&](const ParmVarDecl *Param) {
      QualType To = Param->getType();
      while (To->isPointerType())
        To = To->getPointeeType();
      return Param->getType()->isPointerType() && Fits(*To);
    });
  };
  const bool HasNamedOffset = llvm::any_of(Declared.redecls(), [&](const FunctionDecl *Each) {
    return llvm::any_of(Each->parameters(), [&](const ParmVarDecl *Param) {
      return !Param->getType()->isPointerType() && hintsOf(Param->getName(), Config.Names).Offset;
    });
  });
  const auto IsInterop = [&](const Type &To) {
    const RecordDecl *Class = To.getAsRecordDecl();
    return Class && Class->getName() == withoutScope(Config.Interop.Class);
  };
  return allowsPieces([&](ParamKind Kind) -> size_t {
    if (Kind == ParamKind::Integer || isList(Kind))
      return Kind == ParamKind::Integer && HasNamedOffset;
    return PointersTo([&](const Type &To) {
      return Kind == ParamKind::Shape     ? To.isIntegerType()
             : Kind == ParamKind::Data    ? To.isVoidType()
             : Kind == ParamKind::Interop ? IsInterop(To)
                                          : true;
    });
  });
}

namespace {

/// An include that the edits add may fall under "#pragma pack", and no compiler would object.
void rejectPackedArray(const Library &Lib) {
  const RecordDecl *Array = Lib.definitionOfClass(Lib.profile().Array.Class);
  DiagnosticsEngine &Errors = Lib.context().getDiagnostics();
  if (Array && Array->hasAttr<MaxFieldAlignmentAttr>() && !Lib.profile().Array.isPlainStruct())
    Errors.Report(Array->getLocation(),
                  Errors.getCustomDiagID(DiagnosticsEngine::Error,
                                         "the array's header is included under '#pragma pack'"));
}

/// An include that the edits add may define a macro that the unit's own file tests.
class ConditionRecorder : public PPCallbacks {
public:
  ConditionRecorder(const SourceManager &Sources, UnitFacts &Into) : Sources(Sources), Into(Into) {}

  void Ifdef(SourceLocation, const Token &Name, const MacroDefinition &Macro) override {
    note(Name, Macro);
  }
  void Ifndef(SourceLocation, const Token &Name, const MacroDefinition &Macro) override {
    note(Name, Macro);
  }
  void Defined(const Token &Name, const MacroDefinition &Macro, SourceRange) override {
    note(Name, Macro);
  }

private:
  void note(const Token &Name, const MacroDefinition &Macro) {
    const StringRef Spelled = Name.getIdentifierInfo()->getName();
    if (Macro && Spelled != "__cplusplus" && Sources.isWrittenInMainFile(Name.getLocation()))
      ++Into.Resolutions[{pathOf(Sources, Sources.getMainFileID()), "#" + Spelled.str(),
                          llvm::djbHash(Spelled)}];
  }

  const SourceManager &Sources;
  UnitFacts &Into;
};

class FactCollector : public ASTConsumer {
public:
  FactCollector(Preprocessor &Source, const Profile &Config, const ProjectSettings &Settings,
                const FactRequest &Request, UnitFacts &Into)
      : Sources(Source.getSourceManager()), Config(Config), Settings(Settings), Request(Request),
        Into(Into), Watch(Request.Names), Watched(Request.Names) {
    if (!Request.Names.empty()) {
      Includes.listenTo(Source);
      Source.addPPCallbacks(std::make_unique<ConditionRecorder>(Sources, Into));
    }
    Source.setTokenWatcher([this](const Token &Next) {
      if (!this->Request.Names.empty())
        Watch.take(Next);
      else
        Templates.take(Next);
    });
  }

  /// Another consumer watches the tokens, and asks for the bodies.
  bool IsNarrowed = false;

  bool shouldSkipFunctionBody(Decl *Declared) override {
    if (IsNarrowed)
      return true;
    FunctionDecl *Function = Declared->getAsFunction();
    if (!Request.Names.empty())
      return !matters(Declared->getLocation()) && !(Function && tellsOfArrays(*Function));
    if (!Function || !matters(Function->getLocation()) || !mayTakePieces(*Function, Config))
      return true;
    // A template's clues are in its pattern, and instantiating it costs far more than reading it.
    Templates.add(*Function);
    return false;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Context.getDiagnostics().hasErrorOccurred() && !Request.InSpiteOfErrors)
      return;
    const Library Lib(Context, Config, Settings, Request.ShapeInteger);
    const auto Touched =
        findReferences(Lib, Request, [this](SourceLocation Loc) { return matters(Loc); }, Into);
    if (Request.Depth == FactRequest::ResolutionsOnly)
      rejectPackedArray(Lib);
    if (Request.Depth != FactRequest::Everything)
      return;
    Into.Found.Library = traitsOf(Lib);
    if (Lib.hasShapeInteger())
      Into.ShapeInteger = Lib.shapeInteger().getCanonicalType().getAsString();
    if (Request.Discovers)
      noteBuffers(Lib);
    if (!Context.getLangOpts().CPlusPlus)
      noteFilesInC(Lib);
    for (const SourceLocation Loc : Touched)
      noteFile(Loc, Lib);
    for (const ExplicitInstantiation &Each : Watch.Instantiations)
      noteInstantiation(Each, Lib);
    for (const SourceLocation Loc : Watch.Seen)
      noteSeen(Loc);
  }

private:
  bool matters(SourceLocation Loc) {
    if (Request.WholeBodies)
      return true;
    const auto [Known, IsNew] =
        MatteringFiles.try_emplace(Sources.getFileID(Sources.getExpansionLoc(Loc)));
    if (IsNew)
      Known->second = !Sources.isInSystemHeader(Loc) &&
                      (Request.Names.empty() || spellsWatchedName(Known->first) ||
                       isSupportToVerify(Known->first));
    return Known->second;
  }

  bool spellsWatchedName(FileID File) const { return Watched.isIn(Sources.getBufferData(File)); }

  /// Its text comes from the profile, so only a parse shows that it fits.
  bool isSupportToVerify(FileID File) const {
    return Request.Depth == FactRequest::ResolutionsOnly &&
           Sources.getBufferData(File).contains(SupportHeaderMark);
  }

  /// A caller looks into these: for whether an array is fresh, or a buffer is only read.
  bool tellsOfArrays(const FunctionDecl &Function) const {
    const auto Is = [](QualType Type, StringRef Class) {
      const auto *Record = Type.isNull() ? nullptr : Type->getAsCXXRecordDecl();
      return Record && qualifiedName(*Record) == Class;
    };
    return Is(Function.getReturnType(), Config.Array.Class) ||
           llvm::any_of(Function.parameters(), [&](const ParmVarDecl *Param) {
             return Is(Param->getType()->getPointeeType(), Config.Interop.Class);
           });
  }

  void noteBuffers(const Library &Lib) {
    FunctionCache Functions(Lib);
    const Locator Places(Lib.context());
    for (const CXXRecordDecl *Class : outlineOf(Functions).Classes) {
      if (!Class->getIdentifier() || findStoredOffsets(*Class, Lib).empty())
        continue;
      std::set<std::string> &Homes = Into.Buffers[Class->getName().str()];
      Homes.insert(Places.placeOf(Class->getLocation()).File);
      for (const CXXMethodDecl *Method : Class->methods())
        if (const FunctionDecl *Definition = Method->getDefinition())
          Homes.insert(Places.placeOf(Definition->getLocation()).File);
    }
  }

  void noteFile(SourceLocation Loc, const Library &Lib) {
    const std::string File = pathOf(Sources, Sources.getFileID(Sources.getExpansionLoc(Loc)));
    if (!Into.Found.Files.contains(File))
      Into.Found.Files[File] = Includes.viewOf(Loc, Lib);
  }

  /// Even what only C++ sees of a header can bring includes and typedefs to its top.
  void noteFilesInC(const Library &Lib) {
    for (const auto &Read : llvm::make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
      if (const FileID File = Sources.translateFile(Read.first);
          File.isValid() && spellsWatchedName(File))
        Into.Found.FilesInC[pathOf(Sources, File)] =
            Includes.viewOf(Sources.getLocForStartOfFile(File), Lib);
  }

  void noteInstantiation(const ExplicitInstantiation &Written, const Library &Lib) {
    const StringRef Name = Written.Name.getIdentifierInfo()->getName();
    const Place Where = Locator(Lib.context()).placeOf(Written.Name.getLocation());
    std::vector<Function *> Choices;
    for (Function &Each : llvm::make_second_range(Into.Found.Functions))
      if (Each.IsTemplate && Each.Name == Name &&
          Each.ParamTypes.size() == Written.Params.size() + 1)
        Choices.push_back(&Each);
    const std::optional<Declaration> Described =
        Choices.size() == 1 ? Written.describe(Lib.context()) : std::nullopt;
    for (Function *Each : Choices)
      if (Described)
        Each->Declarations.insert(*Described);
      else
        Each->Obstacles.insert(
            {Reason::MadeByMacro, Where,
             "a macro makes an explicit instantiation, or it fits two templates"});
    noteFile(Written.Name.getLocation(), Lib);
  }

  void noteSeen(SourceLocation Loc) {
    if (Sources.isInSystemHeader(Loc))
      return;
    Into.NeedsWholeBodies |= !matters(Loc);
    const auto [File, Offset] = Sources.getDecomposedSpellingLoc(Loc);
    Into.Found.Seen[pathOf(Sources, File)].insert(Offset);
  }

  const SourceManager &Sources;
  const Profile &Config;
  const ProjectSettings &Settings;
  const FactRequest &Request;
  UnitFacts &Into;
  TokenWatch Watch;
  WordSearch Watched;
  IncludeGraph Includes;
  llvm::DenseMap<FileID, bool> MatteringFiles;
  HeldTemplates Templates;
};

class CollectAction : public ASTFrontendAction {
public:
  CollectAction(const Profile &Config, const ProjectSettings &Settings, const FactRequest &Request,
                UnitFacts &Into, Narrower Narrow)
      : Config(Config), Settings(Settings), Request(Request), Into(Into),
        Narrow(std::move(Narrow)) {}

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = !Request.WholeBodies;
    Compiler.getLangOpts().CommentOpts.ParseAllComments = !Request.Names.empty();
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    auto Collector = std::make_unique<FactCollector>(Compiler.getPreprocessor(), Config, Settings,
                                                     Request, Into);
    if (!Narrow)
      return Collector;
    Collector->IsNarrowed = true;
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(Narrow(Compiler));
    Both.push_back(std::move(Collector));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

private:
  const Profile &Config;
  const ProjectSettings &Settings;
  const FactRequest &Request;
  UnitFacts &Into;
  Narrower Narrow;
};

} // namespace

std::unique_ptr<FrontendAction> collectFacts(const Profile &Config, const ProjectSettings &Settings,
                                             const FactRequest &Request, UnitFacts &Into,
                                             Narrower Narrow) {
  return std::make_unique<CollectAction>(Config, Settings, Request, Into, std::move(Narrow));
}

} // namespace ndmigrate
