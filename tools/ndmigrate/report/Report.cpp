#include "tools/ndmigrate/report/Report.h"

#include "checkers/analysis/facts/Mentions.h"
#include "checkers/profile/NameHints.h"
#include "checkers/source/ForeignTokens.h"
#include "tools/ndmigrate/migrate/ForeignCallers.h"
#include "tools/ndmigrate/system/JsonFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

namespace json = llvm::json;
namespace path = llvm::sys::path;

Place fromRoot(Place At, const Project &Code) {
  At.File = Code.relative(At.File);
  return At;
}

Outcome outcomeOf(const Candidate &Subject, const Survey &Found, const Project &Code) {
  Outcome Result{Subject.Name, fromRoot(Subject.Where, Code), Subject.OnBoundary};
  const Signature &Declared = Found.Known.Described.at(Subject.Ids.front());
  const auto NamesOf = [&](const std::set<int> &Params) {
    Strings Names;
    for (const int Param : Params)
      Names.push_back(Declared.Params[Param].Name);
    return Names;
  };
  for (const Handle &Array : Subject.Handles)
    Result.Arrays.push_back(NamesOf(Array.Parts.parts()));
  if (Subject.changesSignature())
    for (const auto &[Params, Why] : Subject.LeftInPieces)
      Result.LeftInPieces.push_back({NamesOf(Params), Why});
  for (const Obstacle &Each : Subject.Obstacles)
    Result.Obstacles.insert({Each.Why, fromRoot(Each.Where, Code), Each.Detail});
  Result.OldForm = Subject.OldForm;
  if (Subject.converts())
    for (const Obstacle &Each : Subject.LeftOnShim)
      Result.LeftOnShim.insert({Each.Why, fromRoot(Each.Where, Code), Each.Detail});
  return Result;
}

void addCall(const JavaCall &Site, const Project &Code, Outcome &Into) {
  const Place Where = fromRoot(Site.Where, Code);
  ++Into.JavaCalls;
  if (Site.IsRepeated)
    Into.ViewsInLoops.insert(Where);
  for (const std::string &Suspect : Site.Suspects)
    Into.Suspects.insert({Where, Suspect});
}

void addCall(const PlannedCall &Planned, const Project &Code, Outcome &Into) {
  const Place Where = fromRoot(Planned.Site->Where, Code);
  ++Into.Calls;
  for (const Passing &Passed : Planned.Passings) {
    Into.Views += Passed.makesView();
    if (Passed.makesView() && Planned.Site->IsRepeated)
      Into.ViewsInLoops.insert(Where);
    if (!Passed.Remark.empty())
      Into.Suspects.insert({Where, Passed.Remark});
  }
}

/// JSON is UTF-8, and a path need not be.
json::Value text(llvm::StringRef Bytes) { return json::fixUTF8(Bytes); }

json::Object located(const Place &At, std::initializer_list<json::Object::KV> Fields = {}) {
  json::Object More(Fields);
  More["file"] = text(At.File);
  More["line"] = At.Line;
  More["column"] = At.Column;
  return More;
}

template <typename Items, typename Converter>
json::Array arrayOf(const Items &All, Converter Convert) {
  json::Array Result;
  for (const auto &Each : All)
    Result.push_back(Convert(Each));
  return Result;
}

json::Object remarked(const Remark &Said) {
  return located(Said.Where, {{"message", text(Said.Text)}});
}

llvm::StringRef shimNameOf(Candidate::Shim OldForm) {
  return std::array{"none", "added", "existing"}[llvm::to_underlying(OldForm)];
}

json::Object toJson(const Outcome &Function) {
  const auto Plain = [](const Place &At) { return located(At); };
  const auto Held = [](const Obstacle &Each) {
    return located(Each.Where, {{"reason", nameOf(Each.Why)},
                                {"message", text(Each.Detail)},
                                {"advice", adviceFor(Each.Why)}});
  };
  const auto Left = [](const Leftover &Each) {
    return json::Object{{"parameters", arrayOf(Each.Params, text)}, {"message", text(Each.Why)}};
  };
  return located(Function.Where,
                 {{"name", text(Function.Name)},
                  {"outcome", Function.Obstacles.empty() ? "converted" : "held-back"},
                  {"boundary", Function.OnBoundary},
                  {"arrays", arrayOf(Function.Arrays,
                                     [](const Strings &Names) { return arrayOf(Names, text); })},
                  {"calls", Function.Calls},
                  {"javaCalls", Function.JavaCalls},
                  {"shim", shimNameOf(Function.OldForm)},
                  {"leftOnShim", arrayOf(Function.LeftOnShim, Held)},
                  {"batch", Function.Batch == 0 ? json::Value(nullptr) : Function.Batch},
                  {"views", Function.Views},
                  {"obstacles", arrayOf(Function.Obstacles, Held)},
                  {"suspects", arrayOf(Function.Suspects, remarked)},
                  {"viewsInLoops", arrayOf(Function.ViewsInLoops, Plain)},
                  {"leftInPieces", arrayOf(Function.LeftInPieces, Left)},
                  {"excludedDefinitions", arrayOf(Function.ExcludedDefinitions, Plain)},
                  {"excludedMentions", arrayOf(Function.ExcludedMentions, Plain)}});
}

json::Value mustLinkToJson(const std::vector<NewLink> &Links) {
  json::Array All;
  for (const NewLink &Each : Links)
    for (const auto &[Unit, Symbol] : Each.Units)
      All.push_back(json::Object{{"target", Each.Target.empty() ? nullptr : text(Each.Target)},
                                 {"unit", text(Unit)},
                                 {"calls", text(Symbol)}});
  return All;
}

json::Object choiceToJson(const ChoiceTaken &Taken) {
  json::Object Entry = remarked(Taken.What);
  Entry["choice"] = Taken.Name;
  return Entry;
}

json::Object offsetToJson(const OffsetOutcome &Field) {
  return located(Field.Where, {{"class", text(Field.Class)},
                               {"field", text(Field.Field)},
                               {"outcome", Field.Blockers.empty() ? "removed" : "kept"},
                               {"viewsMoved", Field.ViewsMoved},
                               {"decisions", arrayOf(Field.Choices, choiceToJson)},
                               {"blockers", arrayOf(Field.Blockers, remarked)}});
}

json::Object sizeToJson(const BatchSize &Size) {
  return json::Object{{"files", Size.Files},
                      {"linesAdded", Size.Added},
                      {"linesRemoved", Size.Removed},
                      {"estimated", Size.IsEstimate}};
}

std::set<Place> definitionsInExcludedFiles(const Workspace &Work) {
  std::map<std::string, std::set<Place>> ByFile;
  for (const std::set<Place> &Mentions : Work.Found->ExcludedMentions)
    for (const Place &At : Mentions)
      if (!foreignLanguageOf(At.File))
        ByFile[At.File].insert(At);
  std::set<Place> Definitions;
  for (const auto &[File, Mentions] : ByFile) {
    const std::vector<RawToken> Tokens = lexFile(Work.Index.text(File));
    const MentionFinder Finder(Tokens);
    for (const Place &At : Mentions)
      if (Finder.isDefinition(At.Offset))
        Definitions.insert(At);
  }
  return Definitions;
}

std::vector<Outcome> outcomesOf(const Plan &Decided, const Workspace &Work) {
  const Survey &Found = *Work.Found;
  const std::set<Place> Definitions = definitionsInExcludedFiles(Work);
  std::vector<Outcome> All;
  for (const Candidate &Subject : Decided.Candidates) {
    const size_t Index = std::ranges::find(Found.Candidates, Subject.Ids, &Candidate::Ids) -
                         Found.Candidates.begin();
    Outcome &Next = All.emplace_back(outcomeOf(Subject, Found, Work.Code));
    for (const Place &At : Found.ExcludedMentions[Index]) {
      Next.ExcludedMentions.insert(fromRoot(At, Work.Code));
      if (Subject.changesSignature() && Definitions.contains(At))
        Next.ExcludedDefinitions.insert(fromRoot(At, Work.Code));
    }
    for (const JavaCall &Site : Work.JavaCalls[Index])
      if (Subject.converts() && Site.Refusal.empty())
        addCall(Site, Work.Code, Next);
  }
  for (const PlannedCall &Each : Decided.Calls)
    addCall(Each, Work.Code, All[Each.Callee]);
  return All;
}

/// No database tells which backend a Java source is for, so its path must.
bool isOnHost(const Place &At, const Workspace &Work) {
  if (!foreignLanguageOf(At.File))
    return llvm::any_of(Work.Index.unitsReading(At.File),
                        [&](size_t Unit) { return !Work.Code.Units[Unit].IsCuda; });
  std::string Path = Work.Code.relative(At.File);
  std::ranges::replace_if(Path, std::not_fn(llvm::isAlpha), '_');
  return llvm::none_of(splitWords(Path),
                       [](llvm::StringRef Word) { return Word == "cuda" || Word == "gpu"; });
}

void addSchedule(const Schedule &Order, const Plan &Decided, const Workspace &Work, Report &Into) {
  unsigned Rank = 0;
  for (const Step &Each : Order.Steps)
    for (const size_t Function : Each.Functions) {
      Into.Functions[Function].Batch = Each.Batch;
      Into.Functions[Function].Rank = ++Rank;
    }
  const std::optional<Pilot> First = pilotOf(
      Order, Decided, [&](const Place &At) { return isOnHost(At, Work); },
      [&](size_t At) {
        return Into.Functions[At].isPartial() || !Into.Functions[At].Suspects.empty();
      });
  if (!First)
    return;
  Into.Pilot = Into.Functions[First->Function].Name;
  if (First->HostCall)
    Into.PilotCall = fromRoot(*First->HostCall, Work.Code);
}

std::string moduleOf(llvm::StringRef File, const Project &Code) {
  for (llvm::StringRef Folder = path::parent_path(File);
       !Folder.empty() && isWithin(Folder, Code.Root); Folder = path::parent_path(Folder))
    for (const auto &[Script, Kind] : {std::pair("pom.xml", "the Maven module"),
                                       {"build.gradle", "the Gradle project"},
                                       {"build.gradle.kts", "the Gradle project"}})
      if (isPresent(Folder + "/" + Script))
        return Kind + (Folder == Code.Root ? " at the root" : " " + Code.relative(Folder));
  return "";
}

OffsetOutcome fromRoot(const OffsetOutcome &Field, const Project &Code) {
  OffsetOutcome Result = Field;
  Result.Where = fromRoot(Field.Where, Code);
  for (ChoiceTaken &Each : Result.Choices)
    Each.What.Where = fromRoot(Each.What.Where, Code);
  Result.Blockers.clear();
  for (const Remark &Each : Field.Blockers)
    Result.Blockers.insert({fromRoot(Each.Where, Code), Each.Text});
  return Result;
}

} // namespace

Report reportOf(const Migration &Done, const Workspace &Work, const MigrationRequest &Given,
                const Schedule *Order) {
  const Project &Code = Work.Code;
  Report Result{.Functions = outcomesOf(Done.Decided, Work),
                .Units = Code.Units.size(),
                .UnitsParsed = Work.Found->UnitsParsed,
                .UnitsVerified = Done.UnitsVerified,
                .IsComplete = Given.Migrate.Only.empty() && Given.Project.Paths.empty() &&
                              !Given.Migrate.Batch,
                .ApiHeader = Code.relative(Done.ApiHeader),
                .ApiTrouble = Done.ApiTrouble};
  if (Order)
    addSchedule(*Order, Done.Decided, Work, Result);
  // A shim that nothing calls is no work.
  llvm::erase_if(Result.Functions, [](const Outcome &Each) {
    return Each.OldForm == Candidate::Shim::Exists && Each.allCalls() == 0 &&
           Each.LeftOnShim.empty() && Each.Obstacles.empty();
  });
  for (const Candidate &Subject : Done.Decided.Candidates)
    for (const Obstacle &Each : Subject.Obstacles) {
      const std::string &File = Each.Where.File;
      if (isLiftedByExclusion(Each.Why) && Work.Index.unitsReading(File).empty())
        Result.UncoveredFiles.insert(Code.relative(File));
      if (const auto Folder = folderToAddFor(File, Work); Folder && Each.Why == Reason::ForeignUse)
        Result.JavaLeftOut.insert(*Folder);
    }
  for (const std::string &Path : llvm::make_first_range(Done.Texts))
    Result.ChangedFiles.push_back(Code.relative(Path));
  if (llvm::any_of(Done.Decided.Candidates, std::mem_fn(&Candidate::changesSignature)))
    Result.Hazards = Code.Config.Hazards;
  for (const Finding &Each : Work.Repaired)
    Result.Repairs.insert(
        {{Code.relative(Each.Warning.File), 0, Each.Warning.Line, Each.Warning.Column},
         Each.Warning.Message + " [" + Each.Check + "]"});
  for (const OffsetOutcome &Field : Done.Offsets)
    Result.Offsets.push_back(fromRoot(Field, Code));
  Result.SupportHeader = Code.relative(Done.SupportHeader);
  Result.NewLinks = Done.NewLinks;
  for (const std::string &Path : Done.ToRegenerate)
    Result.ToRegenerate[Code.relative(Path)] = moduleOf(Path, Code);
  for (const auto &[Unit, Error] : Work.Found->Tolerated)
    Result.Tolerated[Code.relative(Code.Units[Unit].File)] = describe(Error, Code);
  return Result;
}

llvm::Error saveReport(const Report &Outcomes, llvm::StringRef Path) {
  if (Path.empty())
    return llvm::Error::success();
  const auto Tolerated = [](const auto &Each) {
    return json::Object{{"file", text(Each.first)}, {"firstError", text(Each.second)}};
  };
  const auto OrNull = [](llvm::StringRef Text) { return Text.empty() ? nullptr : text(Text); };
  return writeJsonFile(
      Path,
      json::Object{{"version", ReportVersion},
                   {"written", Outcomes.Written},
                   {"complete", Outcomes.IsComplete},
                   {"units", json::Object{{"total", Outcomes.Units},
                                          {"parsed", Outcomes.UnitsParsed},
                                          {"verified", Outcomes.UnitsVerified}}},
                   {"unitsWithErrors", arrayOf(Outcomes.Tolerated, Tolerated)},
                   {"changedFiles", arrayOf(Outcomes.ChangedFiles, text)},
                   {"uncoveredFiles", arrayOf(Outcomes.UncoveredFiles, text)},
                   {"toRegenerate", arrayOf(llvm::make_first_range(Outcomes.ToRegenerate), text)},
                   {"batches", arrayOf(Outcomes.Batches, sizeToJson)},
                   {"apiAddedTo", OrNull(Outcomes.ApiHeader)},
                   {"supportAddedTo", OrNull(Outcomes.SupportHeader)},
                   {"mustLink", mustLinkToJson(Outcomes.NewLinks)},
                   {"apiTrouble", OrNull(Outcomes.ApiTrouble)},
                   {"pilot", OrNull(Outcomes.Pilot)},
                   {"repairs", arrayOf(Outcomes.Repairs, remarked)},
                   {"hazards", arrayOf(Outcomes.Hazards, text)},
                   {"offsets", arrayOf(Outcomes.Offsets, offsetToJson)},
                   {"functions", arrayOf(Outcomes.Functions, toJson)}});
}

} // namespace ndmigrate
