#include "tools/ndmigrate/Report.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

namespace ndmigrate {
namespace {

namespace json = llvm::json;

constexpr int FormatVersion = 1;

Place fromRoot(Place At, const Project &Code) {
  At.File = Code.relative(At.File);
  return At;
}

Outcome outcomeOf(const Candidate &Subject, const Survey &Found, const Project &Code) {
  Outcome Result{Subject.Name, fromRoot(Subject.Where, Code), Subject.OnBoundary};
  const Signature &Declared = Found.Known.Described.at(Subject.Ids.front());
  for (const Handle &Array : Subject.Handles) {
    Strings &Names = Result.Arrays.emplace_back();
    for (const int Param : Array.Parts.parts())
      Names.push_back(Declared.Params[Param].Name);
  }
  for (const Obstacle &Each : Subject.Obstacles)
    Result.Obstacles.insert({Each.Why, fromRoot(Each.Where, Code), Each.Detail});
  return Result;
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

json::Object toJson(const Outcome &Function) {
  const auto Plain = [](const Place &At) { return located(At); };
  const auto Held = [](const Obstacle &Each) {
    return located(Each.Where, {{"reason", nameOf(Each.Why)},
                                {"message", text(Each.Detail)},
                                {"advice", adviceFor(Each.Why)}});
  };
  return located(Function.Where,
                 {{"name", text(Function.Name)},
                  {"outcome", Function.Obstacles.empty() ? "converted" : "held-back"},
                  {"boundary", Function.OnBoundary},
                  {"arrays", arrayOf(Function.Arrays,
                                     [](const Strings &Names) { return arrayOf(Names, text); })},
                  {"calls", Function.Calls},
                  {"views", Function.Views},
                  {"obstacles", arrayOf(Function.Obstacles, Held)},
                  {"suspects", arrayOf(Function.Suspects, remarked)},
                  {"viewsInLoops", arrayOf(Function.ViewsInLoops, Plain)},
                  {"excludedMentions", arrayOf(Function.ExcludedMentions, Plain)}});
}

} // namespace

Report reportOf(const Migration &Done, const Survey &Found, const Project &Code,
                const SourceIndex &Index) {
  Report Result{.Units = Code.Units.size(),
                .UnitsParsed = Found.UnitsParsed,
                .UnitsVerified = Done.UnitsVerified};
  for (const auto [Subject, Mentions] :
       llvm::zip(Done.Decided.Candidates, Found.ExcludedMentions)) {
    Outcome &Next = Result.Functions.emplace_back(outcomeOf(Subject, Found, Code));
    for (const Place &At : Mentions)
      Next.ExcludedMentions.insert(fromRoot(At, Code));
    for (const Obstacle &Each : Subject.Obstacles)
      if (Each.Why == Reason::UncoveredMention && Index.unitsReading(Each.Where.File).empty())
        Result.UncoveredFiles.insert(Code.relative(Each.Where.File));
  }
  for (const PlannedCall &Each : Done.Decided.Calls)
    addCall(Each, Code, Result.Functions[Each.Callee]);
  for (const std::string &Path : llvm::make_first_range(Done.Texts))
    Result.ChangedFiles.push_back(Code.relative(Path));
  if (llvm::any_of(Done.Decided.Candidates, std::mem_fn(&Candidate::converts)))
    Result.Hazards = Code.Config.Hazards;
  return Result;
}

void writeJson(const Report &Outcomes, llvm::raw_ostream &Out) {
  json::OStream(Out, 2).value(
      json::Object{{"version", FormatVersion},
                   {"written", Outcomes.Written},
                   {"units", json::Object{{"total", Outcomes.Units},
                                          {"parsed", Outcomes.UnitsParsed},
                                          {"verified", Outcomes.UnitsVerified}}},
                   {"changedFiles", arrayOf(Outcomes.ChangedFiles, text)},
                   {"uncoveredFiles", arrayOf(Outcomes.UncoveredFiles, text)},
                   {"repairs", arrayOf(Outcomes.Repairs, remarked)},
                   {"hazards", arrayOf(Outcomes.Hazards, text)},
                   {"functions", arrayOf(Outcomes.Functions, toJson)}});
  Out << '\n';
}

} // namespace ndmigrate
