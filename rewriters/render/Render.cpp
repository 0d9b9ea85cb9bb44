#include "rewriters/render/Render.h"

#include "rewriters/render/ApiEdits.h"
#include "rewriters/render/CallEdits.h"
#include "rewriters/render/IncludeEdits.h"
#include "rewriters/render/ShimEdits.h"
#include "rewriters/render/SignatureEdits.h"
#include "rewriters/render/SupportHeader.h"
#include "rewriters/text/Reformat.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

/// A paragraph that goes whole takes one of the blank lines around it along.
void eraseStatements(const std::set<Range> &Statements, EditBuffer &File) {
  const llvm::StringRef Text = File.original();
  std::vector<Range> Runs;
  for (const Range Each : Statements)
    if (!Runs.empty() && Text.slice(Runs.back().End, Each.Begin).trim().empty())
      Runs.back().End = Each.End;
    else
      Runs.push_back(Each);
  for (Range Run : Runs) {
    const llvm::StringRef Before = Text.take_front(Run.Begin), After = Text.substr(Run.End);
    const bool OpensParagraph =
        Before.substr(Before.rtrim().size()).count('\n') > 1 || Before.rtrim().ends_with("{");
    if (OpensParagraph && File.startsLine(Run.Begin) &&
        After.drop_back(After.ltrim().size()).count('\n') > 1)
      Run.End = File.lineEnd(Text.find('\n', Run.End) + 1);
    File.eraseWithLine(Run);
  }
}

void claimDeclaration(size_t Author, const Declaration &Written, EditBuffer &File) {
  const unsigned HeadEnd = Written.Params.back().Whole.End + 1;
  File.claim({Claim::Signature, Author, {Written.Where.Offset, HeadEnd}});
  if (Written.Definition)
    File.claim({Claim::Surroundings, Author, {HeadEnd, Written.End}});
}

/// From its qualifier, where Clang reports a call that fits no function.
Range extentOf(const Call &Site, llvm::StringRef Text) {
  Range Extent{Site.Where.Offset, Site.Where.Offset + 1};
  while (Extent.Begin > 0 && (llvm::isAlnum(Text[Extent.Begin - 1]) ||
                              llvm::is_contained({'_', ':'}, Text[Extent.Begin - 1])))
    --Extent.Begin;
  for (const Argument &Each : Site.Arguments)
    if (Each.Text)
      Extent.End = std::max(Extent.End, Each.Text->End + 1);
  return Extent;
}

class Renderer {
public:
  Renderer(const Plan &Decided, const Facts &Known, const Profile &Config, TextReader Read)
      : Decided(Decided), Known(Known), Config(Config), Read(Read) {
    for (const auto &[Where, Existing] : Known.Scopes)
      Names.try_emplace(Where, Existing);
  }

  Edits run(const RenderOptions &How) {
    rewriteCode();
    const DeclarationsByFile OfBatch = Needed;
    if (How.Whole) {
      Renderer OfWhole(*How.Whole, Known, Config, Read);
      OfWhole.rewriteCode();
      Needed = std::move(OfWhole.Needed);
    }
    AddedApi Api;
    if (How.AddsApi && apiAnchorOf(Decided, Known, Config)) {
      const Candidate &Anchor = *apiAnchorOf(How.Whole ? *How.Whole : Decided, Known, Config);
      Api = addApi(
          Anchor, getsListType(Anchor.mainDeclaration().Where.File, Needed, Known), Known, Config,
          [&](const std::string &Path) -> EditBuffer & { return file(Path, Claim{Claim::Api}); });
    }
    if (How.AddsDeclarations)
      addDeclarations(OfBatch, Api, How.Placement);

    std::optional<std::string> Conflict;
    if (!Disagreements.empty())
      Conflict = Disagreements.begin()->second;
    for (const auto &[Path, File] : Files)
      if (File.hasConflict())
        Conflict = Path;
    return {std::move(Files),
            Conflict,
            Disagreements,
            llvm::any_of(Needed, [](const auto &Each) { return !Each.second.Supports.empty(); }),
            Api.Header,
            SupportHeader};
  }

private:
  void rewriteCode() {
    findDisagreements();
    for (const auto [Index, Subject] : llvm::enumerate(Decided.Candidates))
      if (Subject.changesSignature())
        rewriteDeclarations(Subject, Index);
    rewriteAllCalls();
    for (const auto &[Path, Left] : Decided.Files)
      eraseStatements(Left.DeadLocals.all(), file(Path));
  }

  /// To the files that change, and to those that they count on.
  void addDeclarations(const DeclarationsByFile &OfBatch, const AddedApi &Api,
                       const SupportPlacement *Placement) {
    std::set<std::string> Reached;
    for (const std::string &Path : llvm::make_first_range(Files)) {
      Reached.insert(Path);
      if (const auto View = Known.Files.find(Path); View != Known.Files.end())
        Reached.insert(View->second.Includes.begin(), View->second.Includes.end());
    }
    std::map<std::string, std::set<Support>> Users;
    for (const auto &[Path, Wants] : Needed) {
      // What C must not see goes into one block, so a batch cannot leave any of it for later.
      const DeclarationsByFile &Now = Known.FilesInC.contains(Path) ? Needed : OfBatch;
      if (Reached.contains(Path) && Now.contains(Path))
        if (std::set<Support> Classes = fromHeader(Path, Now.at(Path)); !Classes.empty())
          Users[Path] = std::move(Classes);
    }
    if (!Api.HandleClass.Class.empty())
      for (const std::string &Backend : Api.Backends)
        Users.try_emplace(Backend);
    std::map<std::string, std::string> Spellings;
    if (Placement && !Users.empty()) {
      fillSupportHeader(Users, Api.HandleClass, *Placement);
      for (const std::string &User : llvm::make_first_range(Users))
        for (const std::string &Path : Placement->IncludersFor(User))
          Spellings[Path] = Placement->SpellingOf(SupportHeader, Path);
    }
    for (const auto &[Path, Offset] : FirstLists)
      declareListBefore(Offset, Config, file(Path, Claim{Claim::SupportCode}));
    for (const auto &[Path, Spelling] : Spellings)
      if (EditBuffer &File = file(Path, Claim{Claim::SupportCode}); !Needed.contains(Path))
        File.insert(includeBlockOf(File.original()).InsertAt, lineToInclude(Spelling, File));
    for (const std::string &Path : llvm::make_first_range(Needed))
      if (Reached.contains(Path) || Spellings.contains(Path))
        declareWhatIsNeeded(Path, Needed, Spellings[Path], Known, Config,
                            file(Path, Claim{Claim::SupportCode}));
  }

  /// A profile may name a class that the library itself has.
  std::set<Support> fromHeader(const std::string &Path, const RequiredDeclarations &Wants) const {
    std::set<Support> Classes = Wants.Supports;
    std::erase_if(Classes, [&](Support Each) {
      return definitionOf(Each, Known, Config).empty() ||
             (Known.Files.at(Path).SeesSupport.contains(Each) &&
              !isInSupportNamespace(Config.Supports[Each].Class, Config));
    });
    return Classes;
  }

  void fillSupportHeader(const std::map<std::string, std::set<Support>> &Users,
                         const SupportClass &HandleClass, const SupportPlacement &Placement) {
    // Its place must not depend on which batch is the first to need it.
    Strings Changing;
    for (const auto &[Path, Wants] : Needed)
      if (Wants.HandleType || Wants.ArrayName || !Wants.Supports.empty())
        Changing.push_back(Path);
    SupportHeader = Placement.PathFor(Changing);
    std::set<Support> Wanted;
    for (const std::set<Support> &Classes : llvm::make_second_range(Users))
      Wanted.insert(Classes.begin(), Classes.end());
    addToSupportHeader(Wanted, HandleClass, Known, Config, file(SupportHeader));
  }

  EditBuffer &file(const std::string &Path, std::optional<Claim> Editor = {}) {
    EditBuffer &File = Files.try_emplace(Path, Read(Path)).first->second;
    File.editAs(Editor);
    return File;
  }

  void rewriteDeclaration(const Candidate &Subject, const Declaration &Written, NamePool &Pool,
                          EditBuffer &File) {
    RequiredDeclarations &Wants = Needed[Written.Where.File];
    for (const Handle &Array : Subject.Handles) {
      (Array.IsConst ? Wants.ArrayName : Wants.HandleType) = true;
      if (!Array.Parts.IsList)
        continue;
      Wants.ListType = true;
      unsigned &First = FirstLists.try_emplace(Written.Where.File, UINT_MAX).first->second;
      First = std::min(First, Written.Where.Offset);
    }
    Pool.nameHandles(Subject, Written);
    rewriteSignature(Subject, Written, Pool, Config, File);
    if (Written.Definition)
      rewriteBody(Subject, Written, Decided.livenessOf(Written.Where.File), Config,
                  dialectOf(Written.Where.File), Pool, File, Wants);
  }

  /// Units that read one definition differently must still come to the same edit of it, and so must
  /// the functions that one text makes where it is included twice.
  void findDisagreements() {
    std::map<Place, std::vector<std::pair<size_t, const Declaration *>>> BySpelling;
    for (const auto [Index, Subject] : llvm::enumerate(Decided.Candidates))
      if (Subject.changesSignature())
        for (const Declaration *Written : Subject.declarations())
          BySpelling[Written->Where].emplace_back(Index, Written);
    for (const auto &[Where, Readings] : BySpelling) {
      if (Readings.size() == 1)
        continue;
      std::set<std::string> Results;
      for (const auto &[Index, Written] : Readings) {
        NamePool Pool = Names[Where];
        EditBuffer Scratch(Read(Where.File));
        rewriteDeclaration(Decided.Candidates[Index], *Written, Pool, Scratch);
        Results.insert(Scratch.apply().Text);
      }
      if (Results.size() > 1)
        for (const size_t Index : llvm::make_first_range(Readings))
          Disagreements[Index] = Where.File;
    }
  }

  void rewriteDeclarations(const Candidate &Subject, size_t Index) {
    std::map<Place, std::vector<const Declaration *>> BySpelling;
    for (const Declaration *Written : Subject.declarations())
      BySpelling[Written->Where].push_back(Written);
    for (const auto &[Where, Readings] : BySpelling) {
      EditBuffer &File = file(Where.File, Claim{Claim::Edit, Index});
      claimDeclaration(Index, *Readings.front(), File);
      rewriteDeclaration(Subject, *Readings.front(), Names[Where], File);
      if (Subject.OldForm == Candidate::Shim::ToAdd)
        addShim(Subject, Readings, Config, File, Needed[Where.File],
                Known.FilesInC.contains(Where.File));
    }
  }

  void rewriteAllCalls() {
    std::map<std::string, std::vector<const PlannedCall *>> ByFile;
    for (const PlannedCall &Each : Decided.Calls) {
      ByFile[Each.Site->Where.File].push_back(&Each);
      EditBuffer &File = file(Each.Site->Where.File);
      File.claim({Claim::CallSite, Each.Callee, extentOf(*Each.Site, File.original())});
      for (const auto [Array, Passed] :
           llvm::zip(Decided.Candidates[Each.Callee].Handles, Each.Passings))
        if (Passed.makesView())
          Needed[Each.Site->Where.File].Supports.merge(supportsOfView(Array.Parts));
    }
    for (const auto &[Path, Calls] : ByFile)
      rewriteCalls(Calls, Decided, Config, dialectOf(Path), Names, file(Path));
  }

  OutputLanguage dialectOf(const std::string &Path) const {
    return {.IsC = Config.Array.isPlainStruct() && Known.FilesInC.contains(Path)};
  }

  const Plan &Decided;
  const Facts &Known;
  const Profile &Config;
  TextReader Read;
  std::map<std::string, EditBuffer> Files;
  DeclarationsByFile Needed;
  /// By file: where a list of handles is first named.
  std::map<std::string, unsigned> FirstLists;
  std::string SupportHeader;
  std::map<Place, NamePool> Names;
  std::map<size_t, std::string> Disagreements;
};

} // namespace

Edits editsOf(const Plan &Decided, const Facts &Known, const Profile &Config, TextReader Read,
              const RenderOptions &How) {
  return Renderer(Decided, Known, Config, Read).run(How);
}

llvm::Error EditedFiles::add(const std::string &Path, const EditBuffer &File) {
  llvm::Expected<EditBuffer::Result> LaidOut = formatChanges(Path, File.apply());
  if (!LaidOut)
    return LaidOut.takeError();
  if (LaidOut->Text != File.original()) {
    Texts[Path] = std::move(LaidOut->Text);
    Claims[Path] = std::move(LaidOut->Claims);
  }
  return llvm::Error::success();
}

llvm::Expected<Rendering> render(const Plan &Decided, const Facts &Known, const Profile &Config,
                                 TextReader Read, const RenderOptions &How) {
  const Edits Made = editsOf(Decided, Known, Config, Read, How);
  Rendering Result{{}, Made.Conflict, Made.Disagreements, Made.ApiHeader, Made.SupportHeader};
  for (const auto &[Path, File] : Made.Files)
    if (llvm::Error Failed = Result.add(Path, File))
      return Failed;
  return Result;
}

} // namespace ndmigrate
