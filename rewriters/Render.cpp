#include "rewriters/Render.h"

#include "rewriters/ApiEdits.h"
#include "rewriters/CallEdits.h"
#include "rewriters/Format.h"
#include "rewriters/PreambleEdits.h"
#include "rewriters/ShimEdits.h"
#include "rewriters/SignatureEdits.h"

#include "llvm/ADT/STLExtras.h"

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
      ApiHeader =
          addApi(*apiAnchorOf(How.Whole ? *How.Whole : Decided, Known, Config), Known, Config,
                 [&](const std::string &Path) -> EditBuffer & { return file(Path); });
    if (How.Whole) {
      Renderer OfWhole(*How.Whole, Known, Config, Read);
      OfWhole.rewriteCode();
      Needed = std::move(OfWhole.Needed);
    }
    if (How.AddsDeclarations)
      addDeclarations();

    for (const auto &[Path, File] : Files)
      if (File.hasConflict())
        Disagreement = Path;
    return {std::move(Files), Disagreement,
            llvm::any_of(Needed, [](const auto &Each) { return !Each.second.Supports.empty(); }),
            ApiHeader};
  }

private:
  void rewriteCode() {
    for (const Candidate &Subject : Decided.Candidates)
      if (Subject.changesSignature())
        rewriteDeclarations(Subject);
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
    renewSupport(Needed, Known, Config,
                 [&](const std::string &Path) -> EditBuffer & { return file(Path); });
    for (const std::string &Path : llvm::make_first_range(Needed))
      if (Reached.contains(Path))
        declareWhatIsNeeded(Path, Needed, Known, Config, file(Path));
  }

  EditBuffer &file(const std::string &Path) {
    return Files.try_emplace(Path, Read(Path)).first->second;
  }

  void rewriteDeclaration(const Candidate &Subject, const Declaration &Written, NamePool &Pool,
                          EditBuffer &File) {
    Needs &Wants = Needed[Written.Where.File];
    for (const Handle &Array : Subject.Handles)
      (Array.IsConst ? Wants.ArrayName : Wants.HandleType) = true;
    Wants.OnBoundary |= Subject.OnBoundary;
    Pool.nameHandles(Subject, Written, Config.Names);
    rewriteSignature(Subject, Written, Pool, Config, File);
    if (Written.Definition)
      rewriteBody(Subject, Written, Decided.livenessOf(Written.Where.File), Config,
                  dialectOf(Written.Where.File), Pool, File, Wants);
  }

  /// Units that read one definition differently must still come to the same edit of it.
  void checkAgreement(const Candidate &Subject, llvm::ArrayRef<const Declaration *> Readings) {
    std::set<std::string> Results;
    for (const Declaration *Written : Readings) {
      NamePool Pool = Names[Written->Where];
      EditBuffer Scratch(Read(Written->Where.File));
      rewriteDeclaration(Subject, *Written, Pool, Scratch);
      Results.insert(Scratch.apply().Text);
    }
    if (Results.size() > 1)
      Disagreement = Readings.front()->Where.File;
  }

  void rewriteDeclarations(const Candidate &Subject) {
    std::map<Place, std::vector<const Declaration *>> BySpelling;
    for (const Declaration *Written : Subject.declarations())
      BySpelling[Written->Where].push_back(Written);
    for (const auto &[Where, Readings] : BySpelling) {
      if (Readings.size() > 1)
        checkAgreement(Subject, Readings);
      rewriteDeclaration(Subject, *Readings.front(), Names[Where], file(Where.File));
      if (Subject.OldForm == Candidate::Shim::ToAdd)
        addShim(Subject, Readings, Config, file(Where.File), Needed[Where.File],
                Known.FilesInC.contains(Where.File));
    }
  }

  void rewriteAllCalls() {
    std::map<std::string, std::vector<const PlannedCall *>> ByFile;
    for (const PlannedCall &Each : Decided.Calls) {
      ByFile[Each.Site->Where.File].push_back(&Each);
      for (const auto [Array, Passed] :
           llvm::zip(Decided.Candidates[Each.Callee].Handles, Each.Passings))
        if (Passed.makesView())
          Needed[Each.Site->Where.File].Supports.insert(viewClassFor(Array.Parts));
    }
    for (const auto &[Path, Calls] : ByFile)
      rewriteCalls(Calls, Decided, Config, dialectOf(Path), Names, file(Path));
  }

  Dialect dialectOf(const std::string &Path) const {
    return {.IsC = Config.Array.isPlainStruct() && Known.FilesInC.contains(Path)};
  }

  const Plan &Decided;
  const Facts &Known;
  const Profile &Config;
  TextReader Read;
  std::map<std::string, EditBuffer> Files;
  std::map<std::string, Needs> Needed;
  std::map<Place, NamePool> Names;
  std::optional<std::string> Disagreement;
};

} // namespace

Edits editsOf(const Plan &Decided, const Facts &Known, const Profile &Config, TextReader Read,
              const RenderOptions &How) {
  return Renderer(Decided, Known, Config, Read).run(How);
}

llvm::Expected<Rendering> render(const Plan &Decided, const Facts &Known, const Profile &Config,
                                 TextReader Read, const RenderOptions &How) {
  const Edits Made = editsOf(Decided, Known, Config, Read, How);
  Rendering Result{.Conflict = Made.Conflict, .ApiHeader = Made.ApiHeader};
  for (const auto &[Path, File] : Made.Files) {
    llvm::Expected<std::string> Text = formatChanges(Path, File.apply());
    if (!Text)
      return Text.takeError();
    if (*Text != File.original())
      Result.Texts[Path] = std::move(*Text);
  }
  return Result;
}

} // namespace ndmigrate
