#include "rewriters/render/Render.h"

#include "rewriters/render/ApiEdits.h"
#include "rewriters/render/CallEdits.h"
#include "rewriters/render/IncludeEdits.h"
#include "rewriters/render/ShimEdits.h"
#include "rewriters/render/SignatureEdits.h"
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
    std::string ApiHeader;
    if (How.AddsApi && apiAnchorOf(Decided, Known, Config))
      ApiHeader = addApi(
          *apiAnchorOf(How.Whole ? *How.Whole : Decided, Known, Config), Known, Config,
          [&](const std::string &Path) -> EditBuffer & { return file(Path, Claim{Claim::Api}); });
    if (How.Whole) {
      Renderer OfWhole(*How.Whole, Known, Config, Read);
      OfWhole.rewriteCode();
      Needed = std::move(OfWhole.Needed);
    }
    if (How.AddsDeclarations)
      addDeclarations();

    std::optional<std::string> Conflict;
    if (!Disagreements.empty())
      Conflict = Disagreements.begin()->second;
    for (const auto &[Path, File] : Files)
      if (File.hasConflict())
        Conflict = Path;
    return {std::move(Files), Conflict, Disagreements,
            llvm::any_of(Needed, [](const auto &Each) { return !Each.second.Supports.empty(); }),
            ApiHeader};
  }

private:
  void rewriteCode() {
    findDisagreements();
    for (const auto [Index, Subject] : llvm::enumerate(Decided.Candidates))
      if (Subject.changesSignature())
        rewriteDeclarations(Subject, Index);
    rewriteAllCalls();
    for (const auto &[Path, Left] : Decided.Files)
      eraseStatements(Left.DeadLocals, file(Path));
  }

  /// To the files that change, and to those that they count on.
  void addDeclarations() {
    shareSupport(Needed, Known);
    std::set<std::string> Reached;
    for (const std::string &Path : llvm::make_first_range(Files)) {
      Reached.insert(Path);
      if (const auto View = Known.Files.find(Path); View != Known.Files.end())
        Reached.insert(View->second.Includes.begin(), View->second.Includes.end());
    }
    renewSupport(Needed, Known, Config, [&](const std::string &Path) -> EditBuffer & {
      return file(Path, Claim{Claim::SupportCode});
    });
    for (const std::string &Path : llvm::make_first_range(Needed))
      if (Reached.contains(Path))
        declareWhatIsNeeded(Path, Needed, Known, Config, file(Path, Claim{Claim::SupportCode}));
  }

  EditBuffer &file(const std::string &Path, std::optional<Claim> Editor = {}) {
    EditBuffer &File = Files.try_emplace(Path, Read(Path)).first->second;
    File.editAs(Editor);
    return File;
  }

  void rewriteDeclaration(const Candidate &Subject, const Declaration &Written, NamePool &Pool,
                          EditBuffer &File) {
    RequiredDeclarations &Wants = Needed[Written.Where.File];
    for (const Handle &Array : Subject.Handles)
      (Array.IsConst ? Wants.ArrayName : Wants.HandleType) = true;
    Wants.OnBoundary |= Subject.OnBoundary;
    Pool.nameHandles(Subject, Written, Config.Names);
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
          Needed[Each.Site->Where.File].Supports.insert(viewClassFor(Array.Parts));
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
  std::map<std::string, RequiredDeclarations> Needed;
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
  Rendering Result{{}, Made.Conflict, Made.Disagreements, Made.ApiHeader};
  for (const auto &[Path, File] : Made.Files)
    if (llvm::Error Failed = Result.add(Path, File))
      return Failed;
  return Result;
}

} // namespace ndmigrate
