#include "checkers/nd4j/UnitCheck.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/UnitState.h"
#include "checkers/analysis/flow/ValueFlow.h"
#include "checkers/profile/ProfileFile.h"

#include "checkers/profile/SharedConfiguration.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

namespace ndmigrate {

using namespace clang;

namespace {

constexpr unsigned MostNestedHelpers = 2;

/// The project's own library comes first, and is null where the language cannot use it.
struct UnitAnalyses {
  std::optional<Configuration> Loaded;
  std::vector<std::unique_ptr<UnitAnalysis>> Each;
};

void analyse(ASTContext &Context, const Configuration &Loaded, UnitAnalyses &Into) {
  const Profile &Own = Loaded.Library;
  const bool CanUse =
      Context.getLangOpts().CPlusPlus || Own.Array.isPlainStruct() || Own.Array.Class.empty();
  Into.Each.push_back(CanUse ? std::make_unique<UnitAnalysis>(Context, Own, Loaded.Settings)
                             : nullptr);
  for (const Profile *Other : profilesBeside(Own))
    if (Library(Context, *Other).definitionOfClass(Other->Table.Classes.front().Name))
      Into.Each.push_back(std::make_unique<UnitAnalysis>(Context, *Other, Loaded.Settings));
}

/// A unit that has only another library's arrays gets no advice.
bool isToBeMigrated(const Library &Own, const UnitAnalyses &All) {
  const std::string &Class = Own.profile().Array.Class;
  return !Class.empty() && (All.Each.size() == 1 || Own.definitionOfClass(Class));
}

} // namespace

bool UnitAnalysis::asks(const FunctionEvents &Function, const std::string &ArrayId,
                        bool Readings::*What, unsigned Depth) {
  return Function.readingsOf(ArrayId).*What || helperAsks(Function, ArrayId, What, Depth);
}

bool UnitAnalysis::helperAsks(const FunctionEvents &Function, const std::string &ArrayId,
                              bool Readings::*What, unsigned Depth) {
  return Depth < MostNestedHelpers &&
         llvm::any_of(
             Function.Handed,
             [&](const Handover &Each) {
               const FunctionDecl *Helper =
                   Each.Array.Id == ArrayId ? Functions.visibleDefinitionOf(Each.Callee) : nullptr;
               return Helper && Each.Param < Helper->getNumParams() &&
                      asks(eventsOf(*Helper, Functions),
                           idOfArray(Helper->getParamDecl(Each.Param)), What, Depth + 1);
             });
}

std::vector<const FunctionEvents *> UnitAnalysis::callersInFileOf(const FunctionDecl &Callee) {
  const SourceManager &Sources = Lib.context().getSourceManager();
  const auto FileOf = [&](const FunctionDecl &Each) {
    return Sources.getFileID(Sources.getExpansionLoc(Each.getLocation()));
  };
  const auto [Known, IsNew] = CallersByFile.try_emplace(FileOf(Callee));
  if (IsNew)
    for (const OutlinedFunction &Each : Outline.Definitions)
      if (Each.What == OutlinedFunction::Written && FileOf(*Each.Definition) == Known->first)
        for (const Stmt *Node : Functions.bodyOf(*Each.Definition).nodes())
          if (const std::optional<Invocation> Call = Invocation::of(Node); Call && Call->Callee)
            Known->second[&writtenForm(*Call->Callee)].insert(Each.Definition);
  std::vector<const FunctionEvents *> Callers;
  for (const FunctionDecl *Each : Known->second[&writtenForm(Callee)])
    Callers.push_back(&eventsOf(*Each, Functions));
  return Callers;
}

llvm::ArrayRef<const FunctionEvents *> UnitAnalysis::methodsBeside(const Decl &Field) {
  const auto [Methods, IsNew] = MethodsByClass.try_emplace(Field.getDeclContext());
  if (IsNew)
    for (const OutlinedFunction &Each : Outline.Definitions)
      if (Each.Definition->getDeclContext() == Methods->first)
        Methods->second.push_back(&eventsOf(*Each.Definition, Functions));
  return Methods->second;
}

UnitCheck::UnitCheck(StringRef Name, tidy::ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), Needs(infoOf(Name).Needs), FindsBugs(infoOf(Name).FindsBugs),
      IsExhaustive(Options.get("Exhaustive", false)), Name(Name) {}

void UnitCheck::registerPPCallbacks(const SourceManager & /*Sources*/, Preprocessor *Source,
                                    Preprocessor * /*ModuleExpander*/) {
  for (const DirectoryLookup &Each : Source->getHeaderSearchInfo().search_dir_range())
    if (Each.isNormalDir()) {
      SmallString<256> Folder = Each.getName();
      Source->getFileManager().makeAbsolutePath(Folder);
      IncludeFolders.emplace_back(Folder);
    }
}

void UnitCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
}

void UnitCheck::check(const ast_matchers::MatchFinder::MatchResult &Result) {
  auto &All = stateOf<UnitAnalyses>(*Result.Context);
  if (!All.Loaded) {
    const SourceManager &Sources = *Result.SourceManager;
    llvm::Expected<Configuration> Loaded = configurationFor(
        findSettingsFile(pathOf(Sources, Sources.getMainFileID())), IncludeFolders);
    if (!Loaded) {
      configurationDiag("%0", DiagnosticIDs::Error) << llvm::toString(Loaded.takeError());
      return;
    }
    analyse(*Result.Context, All.Loaded.emplace(std::move(*Loaded)), All);
  }
  // Advice on a migration is about the project's own library.
  for (const auto &Each : ArrayRef(All.Each).take_front(FindsBugs ? All.Each.size() : 1)) {
    Shared = Each.get();
    if (Shared && (FindsBugs || isToBeMigrated(Shared->Lib, All)))
      checkUnit(*Shared);
  }
}

std::vector<OutlinedFunction> UnitCheck::definitions() const {
  std::vector<OutlinedFunction> Chosen = Shared->Outline.Definitions;
  std::erase_if(Chosen, [&](const OutlinedFunction &Each) {
    // An instance is there only for what its template leaves open.
    const bool IsTakenAnyway =
        Needs.empty() || (IsExhaustive && Each.What != OutlinedFunction::Instance);
    return !IsTakenAnyway && !Each.Pulls.overlaps(Needs);
  });
  return Chosen;
}

std::vector<const FunctionEvents *> UnitCheck::flows() const {
  std::vector<const FunctionEvents *> All;
  for (const OutlinedFunction &Each : definitions())
    if (Each.What != OutlinedFunction::Lambda)
      All.push_back(&eventsOf(*Each.Definition, Shared->Functions));
  return All;
}

void UnitCheck::report(const Fault &Found, bool WithRepair) {
  const Wording &Said = Found.Says;
  std::string Advice;
  for (const Row &Each : Shared->Lib.profile().Advice)
    if (Each.Keys == Strings{Name} && !Each.Values.empty())
      Advice = " (" + Each.Values.front() + ")";
  diag(Found.At, Said.Message.str() + "%2")
      << Found.Array << Found.Other << Advice
      << (WithRepair ? fixItsOf(Found.At, Found.Repair) : std::vector<FixItHint>());
  const SourceManager &Sources = Shared->Lib.context().getSourceManager();
  for (const auto &[At, Text] :
       {std::pair(Found.Origin, Said.Origin), std::pair(Found.Consequence, Said.Consequence)})
    if (At.isValid() && !Text.empty() &&
        (Sources.getFileID(At) != Sources.getFileID(Found.At) ||
         Sources.getExpansionLineNumber(At) != Sources.getExpansionLineNumber(Found.At)))
      diag(At, Text, DiagnosticIDs::Note) << Found.Array << Found.Other;
}

std::vector<FixItHint> UnitCheck::fixItsOf(SourceLocation InFile,
                                           ArrayRef<std::pair<Range, std::string>> Edits) const {
  const Locator Places(Shared->Lib.context(), InFile);
  const auto At = [&](unsigned Offset) {
    return Places.sources().getComposedLoc(Places.file(), Offset);
  };
  std::vector<FixItHint> FixIts;
  for (const auto &[Bytes, Text] : Edits)
    FixIts.push_back(FixItHint::CreateReplacement(
        CharSourceRange::getCharRange(At(Bytes.Begin), At(Bytes.End)), Text));
  return FixIts;
}

} // namespace ndmigrate
