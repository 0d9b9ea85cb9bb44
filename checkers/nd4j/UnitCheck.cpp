#include "checkers/nd4j/UnitCheck.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/flow/ValueFlow.h"

namespace ndmigrate {

using namespace clang;

namespace {

llvm::Expected<Profile> profileFor(const SourceManager &Sources) {
  const auto Path = findProfileFile(pathOf(Sources, Sources.getMainFileID()));
  return Path ? loadProfile(*Path) : builtinProfile();
}

} // namespace

Faults UnitAnalysis::faultsBy(Faults (*Find)(const FunctionEvents &, FunctionCache &)) {
  for (const FunctionDecl *Each : ArrayRef(Outline.ReadingParts).drop_front(Events.size()))
    Events.push_back(eventsOf(*Each, Functions));
  Faults All;
  for (const FunctionEvents &Each : Events)
    llvm::append_range(All, Find(Each, Functions));
  return All;
}

void UnitCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
}

void UnitCheck::check(const ast_matchers::MatchFinder::MatchResult &Result) {
  // A unit's checks are made, run and destroyed together, on one thread.
  static thread_local std::weak_ptr<UnitAnalysis> Latest;
  Shared = Latest.lock();
  if (!Shared || &Shared->Lib.context() != Result.Context) {
    llvm::Expected<Profile> Config = profileFor(*Result.SourceManager);
    if (!Config) {
      configurationDiag("%0", DiagnosticIDs::Error) << llvm::toString(Config.takeError());
      return;
    }
    if (!Result.Context->getLangOpts().CPlusPlus && !Config->Array.isPlainStruct())
      return;
    Latest = Shared = std::make_shared<UnitAnalysis>(*Result.Context, std::move(*Config));
  }
  checkUnit(*Shared);
}

void UnitCheck::report(const Fault &Found, const Wording &Said, bool WithRepair) {
  diag(Found.At, Said.Message) << Found.Array << Found.Other
                               << (WithRepair ? fixItsOf(Found.At, Found.Repair)
                                              : std::vector<FixItHint>());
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
