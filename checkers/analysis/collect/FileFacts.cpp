#include "checkers/analysis/collect/FileFacts.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/ConstAccess.h"
#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/collect/References.h"
#include "checkers/analysis/facts/Mentions.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isEveryMentionKnown(const Function &Declared, const FileFacts &Own) {
  std::set<unsigned> Known;
  for (const Place &At : Declared.Places)
    Known.insert(At.Offset);
  for (const Call &Each : Own.Known.Calls)
    Known.insert(Each.Where.Offset);
  const std::vector<RawToken> Tokens = lexFile(Own.Text);
  return llvm::all_of(MentionFinder(Tokens).find({Declared, lexiconOf(Tokens)}),
                      [&](unsigned Offset) { return Known.contains(Offset); });
}

FileView viewOf(const FunctionDecl &Definition, const Library &Lib) {
  const SourceManager &Sources = Lib.context().getSourceManager();
  const auto ComesFirst = [&](const Decl *Other) {
    return Other && Sources.isBeforeInTranslationUnit(Other->getLocation(),
                                                      Definition.getFirstDecl()->getLocation());
  };
  const auto *Array = dyn_cast_or_null<TagDecl>(Lib.lookUp(Lib.profile().Array.Class));
  const NamedDecl *Handle = Lib.lookUp(Lib.profile().Array.Handle);
  const NamedDecl *List = Lib.lookUp(Lib.profile().Array.handleList());
  return {.SeesArray = Array && ComesFirst(Array->getDefinition()),
          .SeesHandle = Handle && ComesFirst(Handle->getCanonicalDecl()),
          .SeesHandleList = List && ComesFirst(List->getCanonicalDecl())};
}

} // namespace

std::optional<FileFacts> factsWithinFile(const FunctionDecl &Definition, const Library &Lib) {
  const Locator Places(Lib.context(), Definition.getLocation());
  const SourceManager &Sources = Places.sources();
  FileFacts Own{{}, pathOf(Sources, Places.file()), Places.text(), &Lib.profile()};
  // An editor makes a header the main file, and its includers see a static function too.
  if (Definition.isExternallyVisible() || Definition.isTemplated() ||
      isa<CXXMethodDecl>(Definition) || Places.file() != Sources.getMainFileID() ||
      !llvm::sys::path::extension(Own.Path).starts_with_insensitive(".c") ||
      Lib.context().getDiagnostics().hasUncompilableErrorOccurred())
    return std::nullopt;
  bodiesOf(Lib.context()).noteNeedOfWholeUnit();
  UnitFacts Found;
  findReferences(
      Lib, {{Definition.getNameAsString()}},
      [&](SourceLocation Loc) { return Sources.isInMainFile(Loc); }, Found);
  Own.Known = std::move(Found.Found);
  if (Found.NeedsWholeBodies || Own.Known.Functions.size() != 1)
    return std::nullopt;
  const Function &Declared = Own.Known.Functions.begin()->second;
  if (!Declared.Overloads.empty() || !isEveryMentionKnown(Declared, Own))
    return std::nullopt;
  Own.Known.Files[Own.Path] = viewOf(Definition, Lib);
  Own.Known.Library = LibraryTraits{.ReadsWhenConst = readsWhenConst(Lib)};
  return Own;
}

} // namespace ndmigrate
