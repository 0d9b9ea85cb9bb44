#include "tools/ndmigrate/migrate/Survey.h"

#include "checkers/analysis/facts/Mentions.h"
#include "checkers/analysis/facts/ParseDamage.h"
#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/source/Conditionals.h"
#include "rewriters/plan/Forms.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/Naming.h"
#include "rewriters/render/SupportHeader.h"
#include "tools/ndmigrate/shortcuts/ParsePlan.h"

#include "checkers/source/WordSearch.h"
#include "tools/ndmigrate/shortcuts/Preambles.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace ndmigrate {
namespace {

struct SurveyedUnit {
  UnitFacts Learned;
  bool WholeBodies = false;
  std::vector<ParseError> Errors;
};

std::vector<Remark> remarksOf(const std::vector<ParseError> &Errors) {
  std::vector<Remark> Remarks;
  Remarks.reserve(Errors.size());
  for (const ParseError &Error : Errors)
    Remarks.push_back({Error.Places.front(), Error.Message});
  return Remarks;
}

/// A file that names a function, and is looked through several times.
struct LexedFile {
  explicit LexedFile(llvm::StringRef Text) : Tokens(lexFile(Text)), Finder(Tokens) {}

  const std::vector<RawToken> Tokens;
  const MentionFinder Finder;
};

/// A definition that this misses only leaves its callers with the plain form.
bool mayDefineOneOf(const NameSet &Names, llvm::ArrayRef<RawToken> Tokens) {
  for (size_t At = 0; At + 1 < Tokens.size(); ++At) {
    const size_t Open = Names.contains(std::string_view(Tokens[At].Text))
                            ? skipTemplateArguments(Tokens, At + 1)
                            : 0;
    const size_t Next = Open > 0 && Open < Tokens.size() && Tokens[Open].is("(")
                            ? closerOf(Tokens, Open) + 1
                            : Tokens.size();
    if (Next < Tokens.size() && (Tokens[Next].isWord() || Tokens[Next].isOneOf({"{", ":", "->"})))
      return true;
  }
  return false;
}

class Surveyor {
public:
  Surveyor(const Project &Code, const SourceIndex &Index, const MigrateOptions &Given)
      : Code(Code), Index(Index), Run(Index.runner()),
        Chosen{Given.Only,
               Code.Settings.Convert,
               std::bind_front(&Project::isSelected, &Code),
               std::bind_front(&Project::isEditable, &Code),
               std::bind_front(&Project::isExcluded, &Code),
               std::bind_front(&Project::isBoundary, &Code),
               Given.KeepsShims,
               Given.OnlyCalls} {}

  llvm::Expected<std::unique_ptr<Survey>> run() {
    if (llvm::Error Failed = discover())
      return Failed;
    if (llvm::Error Failed = Run.IsExhaustive ? collectEverywhere() : collect())
      return Failed;
    std::erase_if(
        Result->Candidates = findCandidates(Result->Known, Code.Config, Chosen),
        [&](const Candidate &Each) { return !Result->Names.contains(Each.Members[0]->Name); });
    chooseHandleNames(Result->Candidates, Result->Known, Code.Config.Names);
    lookAtLibrary();
    lookAtSupport();
    if (llvm::Error Failed = followCallees())
      return Failed;
    for (Candidate &Each : Result->Candidates)
      settleForms(Each);
    findLastingObstacles(Result->Candidates, Result->Known, Chosen);
    holdBackForMentions();
    Result->UnitsParsed = Parsed.size();
    return std::move(Result);
  }

private:
  /// In a worker, whose request is its own to change.
  SurveyedUnit parseOne(const CompileUnit &Source, FactRequest &Request) const {
    Request.InSpiteOfErrors = Source.mayHaveErrors();
    SurveyedUnit Found{.WholeBodies = Request.WholeBodies};
    Found.Errors =
        parseUnit(Source, Index.overlay(),
                  collectFacts(Code.Config, Code.Settings, Request, Found.Learned), Run.disk());
    // Skipping bodies can itself cause an error, as where a result type must be deduced.
    const bool IsLacking = Found.Learned.NeedsWholeBodies || firstIntolerable(Found.Errors);
    return IsLacking && !std::exchange(Request.WholeBodies, true) ? parseOne(Source, Request)
                                                                  : Found;
  }

  llvm::Error parse(llvm::StringRef Label, const UnitSet &Units, FactRequest Request) {
    Request.ShapeInteger = Result->ShapeInteger;
    const JobList Asked{Label, jobsFor(Units, Run.Store.keyOf(Label, Request)), &Index.overlay()};
    std::vector<SurveyedUnit> Found = Run.run<SurveyedUnit>(
        Asked, [&](size_t At) { return parseOne(Code.Units[Asked.Jobs[At].Unit], Request); });
    return takeIn(Units, std::move(Found), Request);
  }

  SurveyedUnit parseForShare(const Assignment &Given, const WordIndex &Words,
                             const Preambles &Shared, FactRequest &Request) const {
    Focus Wanted = focusOf(Given, Words);
    Wanted.Matters = [&](const clang::FunctionDecl &Each) {
      return mayTakePieces(Each, Code.Config);
    };
    Shortfall Lacking;
    const Narrower Narrow = [&](clang::CompilerInstance &Compiler) {
      return parseLazily(Compiler, Wanted, Lacking);
    };
    SurveyedUnit Found;
    Found.Errors = parseUnit(
        Shared.withPreamble(Given.Unit), {},
        collectFacts(Code.Config, Code.Settings, Request, Found.Learned, Narrow), Run.disk());
    const bool IsLacking =
        Lacking.NeedsWholeUnit || Found.Learned.NeedsWholeBodies || !Found.Errors.empty();
    return IsLacking ? parseOne(Code.Units[Given.Unit], Request) : Found;
  }

  /// As 'check' parses: each unit for its own share of the files, over a preamble.
  llvm::Error parseSuspects(llvm::ArrayRef<Assignment> Plan, const WordIndex &Words) {
    FactRequest Request{.ShapeInteger = Result->ShapeInteger};
    std::optional<Preambles> Shared;
    JobList Asked{.Label = "finding functions", .Overlay = &Index.overlay()};
    Asked.Prepare = [&](llvm::ArrayRef<size_t> Unknown) {
      Shared.emplace(llvm::map_to_vector(Unknown, [&](size_t At) { return Plan[At]; }), Words,
                     Run.Jobs);
    };
    UnitSet Units;
    for (const Assignment &Each : Plan) {
      Units.insert(Each.Unit);
      Asked.Jobs.push_back(
          {Each.Unit, Run.Store.keyOf(Asked.Label, Request, pathsOf(Each, Run.Inputs))});
    }
    const auto Work = [&](size_t At) { return parseForShare(Plan[At], Words, *Shared, Request); };
    return takeIn(Units, Run.run<SurveyedUnit>(Asked, Work), Request);
  }

  llvm::Error takeIn(const UnitSet &Units, std::vector<SurveyedUnit> Found,
                     const FactRequest &Request) {
    for (const auto [Unit, Surveyed] : llvm::zip(Units, Found)) {
      auto &[Each, WholeBodies, Failures] = Surveyed;
      if (const ParseError *Fatal = firstIntolerable(Failures))
        return llvm::createStringError(Code.relative(Code.Units[Unit].File) +
                                       " does not parse: " + describe(*Fatal, Code) +
                                       "\nfix it, or leave it out with --exclude");
      if (!Failures.empty())
        Result->Tolerated[Unit] = Failures.front();
      noteDamage(Each, remarksOf(Failures));
      merge(Result->Known, std::move(Each.Found));
      if (Result->ShapeInteger.empty())
        Result->ShapeInteger = Each.ShapeInteger;
      if (!Request.Names.empty() && Request.Depth == FactRequest::Everything)
        Result->Records[Unit] = {WholeBodies, std::move(Each.Resolutions), Failures};
      for (auto &[Class, Homes] : Each.Buffers)
        Result->Buffers[Class].merge(Homes);
      Parsed.insert(Unit);
    }
    return llvm::Error::success();
  }

  /// Finds the functions to convert, from the files whose tokens allow one.
  llvm::Error discover() {
    const auto All = llvm::to_vector(llvm::seq(Code.Units.size()));
    const bool IsSmall = All.size() <= FewUnits;
    UnitSet Units;
    std::optional<WordIndex> Words;
    std::vector<Assignment> Plan;
    if (IsSmall)
      Units.insert(All.begin(), All.end());
    else if (!Chosen.OnlyCalls)
      Plan = planDiscovery(All, Words.emplace(Code, Run, All, Triggers{Trigger::TakesPieces}),
                           std::bind_front(&Project::isEditable, &Code));
    // The shims of a library that the project uses are declared outside it.
    Index.cover(Index.filesContaining(ShimMark), Units);
    for (const Assignment &Each : Plan)
      if (Each.Files.empty() || Run.IsExhaustive || !Index.overlay().empty() ||
          Code.Units[Each.Unit].mayHaveErrors())
        Units.insert(Each.Unit);
    std::erase_if(Plan, [&](const Assignment &Each) { return Units.contains(Each.Unit); });
    llvm::sort(Plan);
    if (llvm::Error Failed = Plan.empty() ? llvm::Error::success() : parseSuspects(Plan, *Words))
      return Failed;
    if (llvm::Error Failed = parse("finding functions", Units, {.WholeBodies = IsSmall}))
      return Failed;
    Result->Candidates = findCandidates(Result->Known, Code.Config, Chosen);
    return llvm::Error::success();
  }

  /// Null if the file has none of the words.
  const LexedFile *lexedIfItHas(const WordSearch &Words, const std::string &Path) const {
    const llvm::StringRef Text = Index.text(Path);
    if (!Words.isIn(Text))
      return nullptr;
    return &Lexed.try_emplace(Path, Text).first->second;
  }

  /// Returns whether one is new.
  bool watchNamesOfCandidates() {
    const size_t Before = Result->Names.size();
    for (const Candidate &Each : Result->Candidates)
      for (const Function *Member : Each.Members)
        Result->Names.insert({Member->Name, Each.NewName});
    return Result->Names.size() > Before;
  }

  /// Parses every unit whole, and again for as long as that shows more functions. What the
  /// shortcuts found only saves a round.
  llvm::Error collectEverywhere() {
    const auto All = llvm::seq(Code.Units.size());
    watchNamesOfCandidates();
    do {
      Result->Known = {};
      if (llvm::Error Failed =
              parse("reading everything", {All.begin(), All.end()},
                    {.Names = Result->Names, .WholeBodies = true, .Discovers = true}))
        return Failed;
      Result->Candidates = findCandidates(Result->Known, Code.Config, Chosen);
    } while (watchNamesOfCandidates());
    return llvm::Error::success();
  }

  /// Where a namesake takes a handle already, the linker may meet two definitions.
  Strings filesWithNewSignatures() const {
    const ArrayProfile &Array = Code.Config.Array;
    const llvm::StringRef Types[] = {withoutScope(Array.Class), Array.Handle};
    Strings Found;
    const WordSearch Names(Result->Names);
    for (const std::string &Path : Index.ownFiles()) {
      const LexedFile *File = Code.isExcluded(Path) ? nullptr : lexedIfItHas(Names, Path);
      if (File && llvm::any_of(File->Finder.words(), [&](llvm::StringRef Word) {
            return Result->Names.contains(std::string_view(Word)) &&
                   File->Finder.declaresWith(Word, Types);
          }))
        Found.push_back(Path);
    }
    return Found;
  }

  /// Parses every unit that sees one of the functions, and one for each other file that names one.
  llvm::Error collect() {
    watchNamesOfCandidates();
    UnitSet Units, ReadWhole;
    for (const Candidate &Each : Result->Candidates)
      for (const Function *Member : Each.Members)
        for (const Place &At : Member->Places)
          (Member->IsConstructor ? ReadWhole : Units).merge(Index.unitsReading(At.File));
    Strings Mentioning = filesWithNewSignatures();
    forEachMention([&](size_t, const std::string &Path, unsigned, bool) {
      if (!Code.isExcluded(Path) && (Mentioning.empty() || Mentioning.back() != Path))
        Mentioning.push_back(Path);
    });
    Index.cover(Mentioning, Units);
    // A constructor can be called without its name, so no body that sees one may be skipped.
    std::erase_if(Units, [&](size_t Unit) { return ReadWhole.contains(Unit); });
    if (llvm::Error Failed =
            parse("reading all calls", ReadWhole, {.Names = Result->Names, .WholeBodies = true}))
      return Failed;
    return parse("reading calls", Units, {Result->Names});
  }

  /// If no unit has shown the array's class, reads its header with the flags of one that is edited.
  void lookAtLibrary() {
    if (Result->Known.Library || Result->Records.empty())
      return;
    const size_t First = Result->Records.begin()->first;
    const FileTexts Overlay = {
        {Code.Units[First].File, "#include " + Code.Config.Array.Header + "\n"}};
    const JobList Asked{"reading the library", jobsFor({First}, "library"), &Overlay};
    const std::vector<SurveyedUnit> Found = Run.run<SurveyedUnit>(Asked, [&](size_t) {
      SurveyedUnit Header;
      const FactRequest Request{.InSpiteOfErrors = true};
      parseUnit(Code.Units[First], Overlay,
                collectFacts(Code.Config, Code.Settings, Request, Header.Learned), Run.disk());
      return Header;
    });
    Result->Known.Library = Found.front().Learned.Found.Library;
  }

  /// An earlier migration may have added another text. Where that must stay, it counts as copying.
  void lookAtSupport() {
    Facts &Known = Result->Known;
    std::set<std::pair<Support, std::string>> Seen;
    for (const FileView &View : llvm::make_second_range(Known.Files))
      Seen.insert(View.SupportHomes.begin(), View.SupportHomes.end());
    const bool Stays = llvm::any_of(Seen, [&](const auto &Each) {
      const auto &[Class, Home] = Each;
      const llvm::StringRef Text = Index.text(Home);
      return (Class == PointerView || Class == BufferView) &&
             !(Code.isEditable(Home) && Text.contains(SupportHeaderMark)) &&
             !isUpToDate(Class, Text, Known, Code.Config);
    });
    if (Stays && Known.Library)
      Known.Library->LendsFields = false;
  }

  /// Reads the bodies of the functions that the candidates call, for as long as that can tell more.
  llvm::Error followCallees() {
    for (NameSet Asked;;) {
      NameSet Names;
      for (const std::string &Name : reviewSafety(Result->Candidates, Result->Known, Code.Config))
        if (Asked.insert(Name).second)
          Names.insert(Name);
      Strings Homes;
      const WordSearch Sought(Names);
      for (const std::string &Path : Index.ownFiles())
        if (const LexedFile *File = Code.isExcluded(Path) ? nullptr : lexedIfItHas(Sought, Path);
            File && mayDefineOneOf(Names, File->Tokens))
          Homes.push_back(Path);
      UnitSet Units;
      Index.cover(Homes, Units);
      if (Units.empty())
        return llvm::Error::success();
      if (llvm::Error Failed = parse("reading callees", Units, {Names, FactRequest::ConductOnly}))
        return Failed;
    }
  }

  /// Gives the candidate, the file, the offset, and whether it is plainly a call.
  void forEachMention(
      llvm::function_ref<void(size_t, const std::string &, unsigned, bool)> Visit) const {
    std::vector<std::pair<size_t, MentionTarget>> Targets;
    for (const auto [At, Each] : llvm::enumerate(Result->Candidates))
      for (const Function *Member : Each.Members)
        Targets.emplace_back(At, MentionTarget(*Member, Index.aliases()));
    llvm::StringMap<std::vector<size_t>> ByWord;
    for (const auto [Nth, Target] : llvm::enumerate(llvm::make_second_range(Targets))) {
      ByWord[Target.Declared.Name].push_back(Nth);
      for (const std::string &Macro : llvm::make_first_range(Target.Pastings))
        ByWord[Macro].push_back(Nth);
    }
    const WordSearch Sought(ByWord.keys());
    for (const std::string &Path : Index.ownFiles()) {
      const LexedFile *File = lexedIfItHas(Sought, Path);
      if (!File)
        continue;
      const MentionFinder &Finder = File->Finder;
      std::set<size_t> Named;
      for (const llvm::StringRef Word : Finder.words())
        for (const size_t Nth : ByWord.lookup(Word))
          Named.insert(Nth);
      for (const size_t Nth : Named)
        if (const auto &[At, Target] = Targets[Nth]; canSee(Path, Target.Declared))
          for (const unsigned Offset : Finder.find(Target))
            Visit(At, Path, Offset, Finder.isCall(Offset));
    }
  }

  /// A function private to one source file is out of every other file's reach.
  bool canSee(const std::string &Path, const Function &Declared) const {
    return !Declared.IsFileLocal || llvm::any_of(Declared.Places, [&](const Place &At) {
      return At.File == Path ||
             llvm::none_of(Code.Units,
                           [&](const CompileUnit &Each) { return Each.File == At.File; }) ||
             Index.text(Path).contains(llvm::StringRef(At.File).rsplit('/').second);
    });
  }

  bool isInDeadCode(const Place &At) const {
    const Strings &NeverDefined = Code.Settings.NeverDefined;
    return !NeverDefined.empty() && !Result->Known.Seen[At.File].contains(At.Offset) &&
           Conditionals(Index.text(At.File)).needsOneOf(NeverDefined, At.Offset);
  }

  void holdBackForMentions() {
    Result->ExcludedMentions.resize(Result->Candidates.size());
    std::set<Place> Unexplained = Result->Known.Open;
    for (const Call &Each : Result->Known.Calls)
      Unexplained.erase(Each.Where);
    forEachMention([&](size_t At, const std::string &Path, unsigned Offset, bool IsCall) {
      const Place Where = placeIn(Path, Index.text(Path), Offset);
      if (Code.isExcluded(Path) || isInDeadCode(Where))
        Result->ExcludedMentions[At].insert(Where);
      else if (Index.text(Path)[Offset] == '"')
        Result->Candidates[At].addObstacle(
            {Reason::AddressTaken, Where, "a string names its symbol", /*AtCall=*/true});
      else if (!Result->Names.contains(
                   lexRange(Index.text(Path), {Offset, Offset + 1}).front().Text))
        Result->Candidates[At].addObstacle(
            {Reason::MadeByMacro, Where, "a macro pastes its name together", /*AtCall=*/true});
      else if (Result->Known.Lost[Path].contains(Offset))
        Result->Candidates[At].addObstacle({Reason::DoesNotParse, Where,
                                            "an error keeps Clang from reading this mention",
                                            IsCall});
      else if (!Result->Known.Seen[Path].contains(Offset))
        Result->Candidates[At].addObstacle(
            {Reason::UncoveredMention, Where,
             Index.unitsReading(Path).empty()
                 ? "it is mentioned in a file that no compile command covers"
                 : "it is mentioned in an inactive #if, or in text that a macro does not expand",
             IsCall});
      else if (Unexplained.contains(Where) && !isExplained(Result->Candidates[At], Where))
        Result->Candidates[At].addObstacle(
            {Reason::UncoveredMention, Where,
             "it is mentioned in a type, or in a template that no unit instantiates with it",
             /*AtCall=*/true});
    });
  }

  static bool isExplained(const Candidate &Subject, const Place &Where) {
    return llvm::any_of(llvm::concat<const Obstacle>(Subject.Obstacles, Subject.LeftOnShim),
                        [&](const Obstacle &Each) { return Each.Where == Where; });
  }

  const Project &Code;
  const SourceIndex &Index;
  Runner &Run;
  Selection Chosen;
  std::unique_ptr<Survey> Result = std::make_unique<Survey>();
  UnitSet Parsed;
  mutable std::map<std::string, LexedFile> Lexed;
};

} // namespace

llvm::Expected<std::unique_ptr<Survey>> survey(const Project &Code, const SourceIndex &Index,
                                               const MigrateOptions &Given) {
  return Surveyor(Code, Index, Given).run();
}

} // namespace ndmigrate
