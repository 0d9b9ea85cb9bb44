#include "checkers/analysis/collect/IncludeGraph.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/ProfileFit.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"

namespace ndmigrate {

using namespace clang;

namespace {

class EdgeRecorder : public PPCallbacks {
public:
  EdgeRecorder(const SourceManager &Sources,
               llvm::StringMap<std::vector<IncludeGraph::Edge>> &Edges)
      : Sources(Sources), Edges(Edges) {}

  void InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/, StringRef /*Spelling*/,
                          bool /*IsAngled*/, CharSourceRange /*SpellingRange*/,
                          OptionalFileEntryRef File, StringRef /*SearchPath*/,
                          StringRef /*RelativePath*/, const Module * /*Suggested*/,
                          bool /*IsImported*/, SrcMgr::CharacteristicKind Kind) override {
    if (File && !(SrcMgr::isSystem(Kind) && Sources.isInSystemHeader(Hash)))
      Edges[pathOf(Sources, Sources.getFileID(Hash))].push_back(
          {Sources.getFileOffset(Hash), Sources.getFileManager().getCanonicalName(*File).str()});
  }

private:
  const SourceManager &Sources;
  llvm::StringMap<std::vector<IncludeGraph::Edge>> &Edges;
};

} // namespace

void IncludeGraph::listenTo(Preprocessor &Source) {
  Source.addPPCallbacks(std::make_unique<EdgeRecorder>(Source.getSourceManager(), Edges));
}

std::set<std::string> IncludeGraph::reachedFrom(const std::string &File, unsigned Before) const {
  std::set<std::string> Reached;
  for (Strings Pending = {File}; !Pending.empty();) {
    const std::string Next = std::move(Pending.back());
    Pending.pop_back();
    for (const Edge &Include : Edges.lookup(Next))
      if ((Next != File || Include.Offset < Before) && Include.Included != File &&
          Reached.insert(Include.Included).second)
        Pending.push_back(Include.Included);
  }
  return Reached;
}

FileView IncludeGraph::viewOf(SourceLocation InFile, const Library &Lib) const {
  const Locator Places(Lib.context(), InFile);
  const std::string File = pathOf(Places.sources(), Places.file());
  FileView View{.Includes = reachedFrom(File, includeBlockOf(Places.text()).End)};
  const auto HomesOf = [&](StringRef Name) {
    std::vector<Place> Homes;
    if (const NamedDecl *Named = Lib.lookUp(Name))
      for (const Decl *Each : Named->redecls())
        if (const auto *Class = dyn_cast<TagDecl>(Each);
            !Class || Class->isThisDeclarationADefinition())
          Homes.push_back(Places.placeOf(Each->getLocation()));
    return Homes;
  };
  const auto Sees = [&](StringRef Name) {
    return llvm::any_of(HomesOf(Name), [&](const Place &Home) {
      return Home.File == File || View.Includes.contains(Home.File);
    });
  };
  const Profile &Config = Lib.profile();
  View.SeesArray = Sees(Config.Array.Class);
  View.SeesInterop = Sees(Config.Interop.Class);
  View.SeesHandle = Sees(Config.Array.Handle);
  View.SeesHandleList = Sees(Config.Array.handleList());
  for (const Support Each : AllSupport)
    if (Sees(Config.Supports[Each].Class)) {
      View.SeesSupport.insert(Each);
      View.SupportHomes[Each] = HomesOf(Config.Supports[Each].Class).front().File;
    }
  for (const Place &Home : HomesOf(Config.Array.Class)) {
    View.ArrayIncludesIt = reachedFrom(Home.File, UINT_MAX).contains(File);
    View.PrecedesArray = reachedFrom(Home.File, Home.Offset).contains(File);
  }
  View.InteropHasOffset = interopHasOffset(Lib);
  View.HasApi = llvm::any_of(Config.Array.Deleters,
                             [&](StringRef Name) { return Lib.lookUp(Name) != nullptr; });
  const std::string &Borrower = Config.Borrowing.HandleClass;
  View.HasBorrowingApi =
      !Borrower.empty() &&
      (Lib.lookUp(Borrower) || Lib.lookUp(Config.SupportHeader.Namespace + "::" + Borrower));
  return View;
}

} // namespace ndmigrate
